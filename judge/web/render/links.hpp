#pragma once

#include "judge/report/templates.hpp"
#include "judge/web/request_context.hpp"

namespace judge::web {

// Where its page is.
std::string problem_path(std::string_view id);
// Where a student finds an assignment, where staff do, and where they mark one student's work for it.
std::string assignment_path(std::string_view id);
std::string overview_path(const course::Assignment& assignment);
std::string marking_path(const course::Assignment& assignment, const store::User& student);

// The address of this page with one field of its query changed. The fields that are not `kept` are dropped.
std::string with_query(const RequestContext& context, const std::vector<std::string>& kept, const std::string& name,
                       const std::string& value);

// For parts/pager: which rows of a long table ?page asks for.
class Pager {
public:
    static constexpr size_t rows = 100;

    explicit Pager(const RequestContext& context, size_t rows_on_a_page = rows);

    [[nodiscard]] size_t first() const { return (page_ - 1) * rows_; }
    [[nodiscard]] size_t end() const { return page_ * rows_; }
    [[nodiscard]] Fields fields(bool has_more) const;

private:
    const RequestContext& context_;
    size_t rows_;
    size_t page_;
};

} // namespace judge::web
