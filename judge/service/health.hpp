#pragma once

#include "judge/service/judging.hpp"

namespace judge::service {

// Whether the site can do its job. Any thread may ask.
class Health {
public:
    Health(store::Database& database, const Catalog& catalog, const Judging& judging, fs::path data, fs::path cache)
        : database_(database), catalog_(catalog), judging_(judging), data_(std::move(data)), cache_(std::move(cache)) {}

    // Why work cannot be stored or judged just now, in sentences that anybody may read.
    [[nodiscard]] std::vector<std::string> troubles() const;

private:
    [[nodiscard]] bool can_store() const;

    store::Database& database_;
    const Catalog& catalog_;
    const Judging& judging_;
    fs::path data_;
    fs::path cache_;
};

} // namespace judge::service
