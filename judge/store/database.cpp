#include "judge/store/database.hpp"

#include "judge/base/diagnostic.hpp"
#include "judge/base/files.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <chrono>
#include <fcntl.h>
#include <fmt/format.h>
#include <sqlite3.h>
#include <unistd.h>

namespace judge::store {
namespace {

constexpr int most_wait_ms = 30'000;

struct Binder {
    SQLite::Statement& statement;
    int index = 0;

    void operator()(std::monostate) { statement.bind(++index); }
    void operator()(int64_t value) { statement.bind(++index, value); }
    void operator()(double value) { statement.bind(++index, value); }
    void operator()(std::string_view text) { statement.bind(++index, std::string(text)); }
    void operator()(Blob blob) {
        // A null pointer would be stored as NULL.
        statement.bind(++index, blob.bytes.empty() ? "" : blob.bytes.data(), static_cast<int>(blob.bytes.size()));
    }
};

void transact(Connection& connection, const char* begin, const std::function<void(Connection&)>& action) {
    connection.run(begin);
    try {
        action(connection);
        connection.run("COMMIT");
    } catch (...) {
        try {
            connection.run("ROLLBACK");
        } catch (const SQLite::Exception&) { // NOLINT(bugprone-empty-catch): SQLite has rolled back by itself.
        }
        throw;
    }
}

// Only for files that SQLite does not have open: closing any descriptor of a file drops the process's locks on it.
void sync_to_disk(const fs::path& path) {
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    const bool is_synced = descriptor >= 0 && fsync(descriptor) == 0;
    close(descriptor);
    if (!is_synced) {
        throw StorageFailure("cannot write " + path.string() + " to disk");
    }
}

} // namespace

Time now() {
    using namespace std::chrono;
    return duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
}

int64_t Row::integer() {
    return statement_.getColumn(column_++).getInt64();
}

double Row::real() {
    return statement_.getColumn(column_++).getDouble();
}

std::string Row::text() {
    return skip_null() ? "" : statement_.getColumn(column_++).getString();
}

std::optional<int64_t> Row::optional_integer() {
    return skip_null() ? std::nullopt : std::optional(integer());
}

std::optional<double> Row::optional_real() {
    return skip_null() ? std::nullopt : std::optional(real());
}

bool Row::skip_null() {
    const bool is_null = statement_.isColumnNull(column_);
    column_ += is_null ? 1 : 0;
    return is_null;
}

Connection::Connection(const fs::path& file)
    : database_(std::make_unique<SQLite::Database>(fs::absolute(file).string(),
                                                   SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, most_wait_ms)) {
    run_script("PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY");
}

Connection::~Connection() = default;

void Connection::keep_journal() {
    int keeps = 1;
    sqlite3_file_control(database_->getHandle(), "main", SQLITE_FCNTL_PERSIST_WAL, &keeps);
}

void Connection::run_script(const std::string& statements) {
    database_->exec(statements);
}

int Connection::run(const std::string& sql, const Parameters& parameters) {
    each(sql, parameters, [](Row&) {});
    return sqlite3_changes(database_->getHandle());
}

void Connection::each(const std::string& sql, const Parameters& parameters, const std::function<void(Row&)>& visit) {
    auto& statement = statements_[sql];
    if (!statement) {
        statement = std::make_unique<SQLite::Statement>(*database_, sql);
    }
    try {
        Binder binder{*statement};
        for (const auto& parameter : parameters) {
            std::visit(binder, parameter.value);
        }
        while (statement->executeStep()) {
            Row row(*statement);
            visit(row);
        }
    } catch (...) {
        statement.reset();
        throw;
    }
    statement->reset();
    statement->clearBindings();
}

int64_t Connection::integer(const std::string& sql, const Parameters& parameters) {
    int64_t value = 0;
    each(sql, parameters, [&](Row& row) { value = row.integer(); });
    return value;
}

Database::Database(fs::path file, const std::vector<std::string>& migrations) : file_(std::move(file)) {
    try {
        writer_ = std::make_unique<Connection>(file_);
        writer_->keep_journal();
        writer_->run_script(
            "PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 67108864; PRAGMA secure_delete = ON");
        migrate(migrations);
    } catch (const SQLite::Exception& error) {
        throw InputError({file_.string()}, std::string("cannot open the database: ") + error.what());
    }
}

void Database::migrate(const std::vector<std::string>& migrations) {
    write([&](Connection& db) {
        const auto version = static_cast<size_t>(db.integer("PRAGMA user_version"));
        if (version > migrations.size()) {
            throw InputError({file_.string()},
                             fmt::format("a later judge has brought this database to version {}, and this one knows "
                                         "only version {}; upgrade, or restore a backup",
                                         version, migrations.size()));
        }
        for (size_t step = version; step < migrations.size(); ++step) {
            db.run_script(migrations[step]);
            db.run_script(fmt::format("PRAGMA user_version = {}", step + 1));
        }
    });
}

void Database::read(const std::function<void(Connection&)>& action) {
    std::unique_ptr<Connection> reader;
    std::unique_lock lock(readers_mutex_);
    if (!idle_readers_.empty()) {
        reader = std::move(idle_readers_.back());
        idle_readers_.pop_back();
    }
    lock.unlock();
    if (!reader) {
        reader = std::make_unique<Connection>(file_);
        reader->run_script("PRAGMA query_only = ON");
    }
    transact(*reader, "BEGIN", action);
    lock.lock();
    idle_readers_.push_back(std::move(reader));
}

void Database::write(const std::function<void(Connection&)>& action, Durability durability) {
    const std::lock_guard lock(writer_mutex_);
    try {
        writer_->run_script(durability == Durability::synced ? "PRAGMA synchronous = FULL"
                                                             : "PRAGMA synchronous = NORMAL");
        transact(*writer_, "BEGIN IMMEDIATE", action);
    } catch (const SQLite::Exception& error) {
        if (error.getErrorCode() == SQLITE_FULL || error.getErrorCode() == SQLITE_IOERR) {
            throw StorageFailure(fmt::format("cannot write to {}: {}", file_.string(), error.what()));
        }
        throw;
    }
}

void Database::require_writable() {
    write(
        [](Connection& db) {
            db.run_script(fmt::format("PRAGMA user_version = {}", db.integer("PRAGMA user_version")));
        },
        Durability::unsynced);
}

void Database::wipe_journal() {
    const std::lock_guard lock(writer_mutex_);
    writer_->run_script("PRAGMA wal_checkpoint(TRUNCATE)");
}

void copy_database(const fs::path& file, const fs::path& copy) {
    const auto folder = fs::absolute(copy).parent_path();
    const TempDir unfinished(folder);
    const auto draft = unfinished.path() / "copy";
    try {
        Connection(file).run("VACUUM INTO ?", {draft.string()});
        Connection(draft).each("PRAGMA quick_check", {}, [](Row& row) {
            if (const auto finding = row.text(); finding != "ok") {
                throw StorageFailure("the copy is damaged: " + finding);
            }
        });
    } catch (const SQLite::Exception& error) {
        throw StorageFailure(fmt::format("cannot copy {} to {}: {}", file.string(), copy.string(), error.what()));
    }
    fs::permissions(draft, fs::perms::owner_read | fs::perms::owner_write);
    sync_to_disk(draft);
    fs::rename(draft, copy);
    sync_to_disk(folder);
}

} // namespace judge::store
