#pragma once

#include "judge/course/zone.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// NOLINTNEXTLINE(readability-identifier-naming): the library's own name.
namespace SQLite {
class Database;
class Statement;
} // namespace SQLite

namespace judge::store {

using course::Time;
Time now();

// The disk is full or failing. Nothing of the change was stored.
class StorageFailure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Blob {
    std::string_view bytes;
};

// What a ? of a statement stands for.
struct Parameter {
    Parameter() = default;
    template <typename Held>
    Parameter(const Held& held) : value(held) {}
    Parameter(const std::string& text) : value(std::string_view(text)) {}
    Parameter(bool flag) : value(int64_t{flag}) {}
    template <typename Held>
    Parameter(const std::optional<Held>& held) : Parameter(held ? Parameter(*held) : Parameter()) {}

    std::variant<std::monostate, int64_t, double, std::string_view, Blob> value;
};
using Parameters = std::vector<Parameter>;

// Gives the columns of one row from left to right. NULL is 0 or "", unless an optional is asked for.
class Row {
public:
    explicit Row(SQLite::Statement& statement) : statement_(statement) {}

    int64_t integer();
    bool flag() { return integer() != 0; }
    double real();
    std::string text();
    std::optional<int64_t> optional_integer();
    std::optional<double> optional_real();

private:
    bool skip_null();

    SQLite::Statement& statement_;
    int column_ = 0;
};

class Connection {
public:
    explicit Connection(const std::filesystem::path& file);
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection();

    // Leaves the journal and its index in place on closing, since a full disk has no room to make them again.
    void keep_journal();
    void run_script(const std::string& statements);
    // Gives the number of rows changed.
    int run(const std::string& sql, const Parameters& parameters = {});
    void each(const std::string& sql, const Parameters& parameters, const std::function<void(Row&)>& visit);
    // The first column of the last row, or 0.
    int64_t integer(const std::string& sql, const Parameters& parameters = {});

private:
    std::unique_ptr<SQLite::Database> database_;
    std::map<std::string, std::unique_ptr<SQLite::Statement>> statements_;
};

// One SQLite file for any number of threads and processes. Readers never wait for the writer.
class Database {
public:
    // Makes the file if need be, and applies those of the `migrations` that it has not had: all of them or none.
    // Throws InputError for a file that is no database, or is a later version's.
    Database(std::filesystem::path file, const std::vector<std::string>& migrations);

    // Sees one moment's state throughout.
    void read(const std::function<void(Connection&)>& action);

    template <typename Item>
    std::vector<Item> all(const std::string& sql, const Parameters& parameters, Item (*from_row)(Row&)) {
        std::vector<Item> items;
        read([&](Connection& db) { db.each(sql, parameters, [&](Row& row) { items.push_back(from_row(row)); }); });
        return items;
    }

    template <typename Item>
    std::optional<Item> one(const std::string& sql, const Parameters& parameters, Item (*from_row)(Row&)) {
        auto items = all(sql, parameters, from_row);
        return items.empty() ? std::nullopt : std::optional<Item>(std::move(items.front()));
    }

    // A change that is `synced` survives a power cut once this returns. Any change survives the program's end.
    enum class Durability { synced, unsynced };
    // One transaction. Throws StorageFailure.
    void write(const std::function<void(Connection&)>& action, Durability durability = Durability::synced);
    // Writes a page as it is. Throws StorageFailure.
    void require_writable();
    // Empties the journal, which holds old copies of the pages. Together with what `write` does, nothing that was
    // deleted is then left in the files.
    void wipe_journal();

private:
    void migrate(const std::vector<std::string>& migrations);

    std::filesystem::path file_;
    std::mutex writer_mutex_;
    std::unique_ptr<Connection> writer_;
    std::mutex readers_mutex_;
    std::vector<std::unique_ptr<Connection>> idle_readers_;
};

// Copies one moment's state, whatever is being written meanwhile, and checks the copy. It migrates nothing.
void copy_database(const std::filesystem::path& file, const std::filesystem::path& copy);

} // namespace judge::store
