#include "judge/web/http/server.hpp"

#include "judge/base/diagnostic.hpp"
#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"

#include <algorithm>
#include <array>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#include <fcntl.h>
#include <fmt/format.h>
#include <list>
#include <sys/resource.h>

// One thread does all the reading and writing, so a slow client costs a socket and no thread. Beast parses, and
// pools of threads compute the answers.
namespace judge::web {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;
using namespace std::chrono_literals;

constexpr size_t most_head_bytes = 16 * kibibyte;
constexpr size_t answering_threads = 8;
constexpr size_t posting_threads = 4;
constexpr size_t hashing_threads = 2;
constexpr size_t waiting_threads = 16;

class Connection;

// What a server shares with its connections.
struct SharedState {
    HttpLimits limits;
    HttpHandler* handler = nullptr;
    // The one that has waited longest for a request comes first.
    std::list<Connection*> connections;
    size_t answering = 0;
    bool stopping = false;
    asio::io_context io{1};
    asio::thread_pool pool{answering_threads};
    // Posts wait for the disk, and would otherwise come to hold every thread.
    asio::thread_pool post_pool{posting_threads};
    asio::thread_pool hashing_pool{hashing_threads};
    asio::thread_pool waiting_pool{waiting_threads};
};

std::string as_chunk(const std::string& piece) {
    return fmt::format("{:x}\r\n{}\r\n", piece.size(), piece);
}

std::string head_of(const Response& response, bool keep_alive, bool is_chunked) {
    const std::string reason(http::obsolete_reason(http::int_to_status(response.status)));
    auto head = fmt::format("HTTP/1.1 {} {}\r\nConnection: {}\r\n", response.status, reason,
                            keep_alive ? "keep-alive" : "close");
    if (is_chunked) {
        head += "Transfer-Encoding: chunked\r\n";
    } else if (response.status != 304 && !response.next_piece) {
        head += fmt::format("Content-Length: {}\r\n", response.body.size());
    }
    if (!response.type.empty()) {
        head += "Content-Type: " + response.type + "\r\n";
    }
    for (const auto& [name, value] : response.headers) {
        head += name + ": " + printable_line(value) + "\r\n";
    }
    return head + "\r\n";
}

class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(SharedState& shared, tcp::socket socket)
        : shared_(shared), socket_(std::move(socket)), timer_(shared.io),
          place_(shared.connections.insert(shared.connections.end(), this)) {
        error_code ignored;
        peer_ = socket_.remote_endpoint(ignored).address().to_string();
        std::ignore = socket_.set_option(tcp::no_delay(true), ignored);
    }
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection() { shared_.connections.erase(place_); }

    void await_request() {
        shared_.connections.splice(shared_.connections.end(), shared_.connections, place_);
        request_ = {.peer = peer_};
        parser_.emplace();
        parser_->header_limit(most_head_bytes);
        parser_->body_limit(UINT64_MAX);
        close_after(shared_.limits.head_time);
        parse();
    }

    bool close_unless_answering() {
        const bool can_close = !is_answering_ && socket_.is_open();
        if (can_close) {
            close();
        }
        return can_close;
    }

private:
    void close() {
        error_code ignored;
        // A reset, so that a body that was cut short is not taken for a whole one.
        if (next_piece_) {
            std::ignore = socket_.set_option(tcp::socket::linger(true, 0), ignored);
        }
        std::ignore = socket_.close(ignored);
    }

    void close_after(std::chrono::milliseconds time) {
        timer_.expires_after(time);
        timer_.async_wait([weak = weak_from_this()](error_code cancelled) {
            if (const auto self = weak.lock(); self && !cancelled) {
                self->close();
            }
        });
    }

    void read_then(void (Connection::*next)()) {
        socket_.async_read_some(asio::buffer(chunk_), [self = shared_from_this(), next](error_code error, size_t size) {
            if (!error) {
                self->unparsed_.append(self->chunk_.data(), size);
                (self.get()->*next)();
            }
        });
    }

    void parse() {
        while (!parser_->is_done()) {
            const bool had_head = parser_->is_header_done();
            error_code error = http::error::need_more;
            if (!unparsed_.empty()) {
                error = {};
                unparsed_.erase(0, parser_->put(asio::buffer(unparsed_), error));
            }
            if (error == http::error::need_more && unparsed_.size() <= most_head_bytes) {
                return read_then(&Connection::parse);
            }
            if (error == http::error::body_limit) {
                return refuse_body();
            }
            if (error == http::error::header_limit || error == http::error::need_more) {
                return refuse({431, "The request's head is too long."});
            }
            if (error) {
                return refuse({400, "This is not a valid HTTP request."});
            }
            if (!had_head && parser_->is_header_done() && !accept_head()) {
                return refuse_body();
            }
        }
        request_.body = std::move(parser_->get().body());
        answer();
    }

    bool accept_head() {
        const auto& head = parser_->get();
        const std::string target(head.target());
        const auto question = std::min(target.find('?'), target.size());
        request_.method = std::string(head.method_string());
        request_.path = target.substr(0, question);
        request_.query = target.substr(std::min(question + 1, target.size()));
        for (const auto& field : head) {
            const auto name = to_lower(std::string(field.name_string()));
            auto& value = request_.headers[name];
            value += (value.empty() ? "" : name == "cookie" ? "; " : ", ") + std::string(field.value());
        }
        if (parser_->is_done()) {
            return true;
        }
        most_body_bytes_ = shared_.handler->most_body_bytes(request_);
        if (parser_->content_length().value_or(0) > most_body_bytes_) {
            return false;
        }
        parser_->body_limit(most_body_bytes_);
        close_after(shared_.limits.body_time);
        if (to_lower(request_.header("expect")) == "100-continue") {
            constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
            std::ignore = ::send(socket_.native_handle(), go_on.data(), go_on.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
        }
        return true;
    }

    void refuse_body() { refuse({413, "The request is larger than " + format_size(most_body_bytes_) + "."}); }

    void refuse(const HttpError& error) {
        begin_answer();
        send(shared_.handler->refuse(request_, error), false);
    }

    void begin_answer() {
        is_answering_ = true;
        ++shared_.answering;
        timer_.cancel();
    }

    void answer() {
        begin_answer();
        const auto delay = shared_.handler->delay_of(request_);
        auto& pool = delay == Delay::hashing        ? shared_.hashing_pool
                     : delay == Delay::other_server ? shared_.waiting_pool
                     : request_.method == "POST"    ? shared_.post_pool
                                                    : shared_.pool;
        asio::post(pool, [self = shared_from_this()]() mutable {
            auto response = self->shared_.handler->answer(self->request_);
            auto& io = self->shared_.io;
            // The last reference has to go on the thread that owns the list of connections.
            asio::post(io, [self = std::move(self), response = std::move(response)]() mutable {
                self->send_when_ready(std::move(response), 5ms);
            });
        });
    }

    void send_when_ready(Response response, std::chrono::milliseconds pause) {
        if (!response.is_ready || response.is_ready(response) || shared_.stopping) {
            return send(response, parser_->keep_alive() && !shared_.stopping);
        }
        timer_.expires_after(pause);
        timer_.async_wait([self = shared_from_this(), response = std::move(response), pause](error_code) mutable {
            self->send_when_ready(std::move(response), std::min(pause * 6 / 5, 250ms));
        });
    }

    // HTTP/1.0 has no chunks, so there the end of the connection ends a body of unknown length.
    void send(const Response& response, bool keep_alive) {
        is_chunked_ = response.next_piece && parser_->get().version() >= 11;
        keep_alive = keep_alive && (is_chunked_ || !response.next_piece);
        outgoing_ = head_of(response, keep_alive, is_chunked_);
        if (request_.method != "HEAD") {
            outgoing_ += is_chunked_ && !response.body.empty() ? as_chunk(response.body) : response.body;
            next_piece_ = response.next_piece;
        }
        write(keep_alive);
    }

    void write(bool keep_alive) {
        close_after(shared_.limits.body_time);
        asio::async_write(socket_, asio::buffer(outgoing_),
                          [self = shared_from_this(), keep_alive](error_code error, size_t) {
                              if (!error && self->next_piece_) {
                                  self->make_piece(keep_alive);
                              } else {
                                  self->after_sending(!error, keep_alive && !self->shared_.stopping);
                              }
                          });
    }

    void make_piece(bool keep_alive) {
        asio::post(shared_.pool, [self = shared_from_this(), keep_alive]() mutable {
            std::optional<std::string> piece;
            try {
                piece = self->next_piece_();
            } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): it is too late for a status.
            }
            auto& io = self->shared_.io;
            asio::post(io, [self = std::move(self), piece = std::move(piece), keep_alive] {
                self->send_piece(piece, keep_alive);
            });
        });
    }

    void send_piece(const std::optional<std::string>& piece, bool keep_alive) {
        if (!piece) {
            close();
            return after_sending(false, false);
        }
        if (piece->empty()) {
            next_piece_ = nullptr;
        }
        outgoing_ = is_chunked_ ? as_chunk(*piece) : *piece;
        write(keep_alive);
    }

    void after_sending(bool was_sent, bool keep_alive) {
        std::string().swap(outgoing_);
        next_piece_ = nullptr;
        is_answering_ = false;
        if (--shared_.answering == 0 && shared_.stopping) {
            shared_.io.stop();
        } else if (was_sent && keep_alive) {
            await_request();
        } else if (was_sent) {
            // Closing with unread input would reset the connection, and the client might never see the response.
            ::shutdown(socket_.native_handle(), SHUT_WR);
            close_after(5s);
            discard_input();
        }
    }

    void discard_input() {
        unparsed_.clear();
        read_then(&Connection::discard_input);
    }

    SharedState& shared_;
    tcp::socket socket_;
    asio::steady_timer timer_;
    std::list<Connection*>::iterator place_;
    std::string peer_;
    std::array<char, 8 * kibibyte> chunk_{};
    std::string unparsed_;
    std::optional<http::request_parser<http::string_body>> parser_;
    size_t most_body_bytes_ = 0;
    Request request_;
    bool is_answering_ = false;
    std::string outgoing_;
    std::function<std::string()> next_piece_;
    bool is_chunked_ = false;
};

} // namespace

struct HttpServer::State {
    SharedState shared;
    tcp::acceptor acceptor{shared.io};
    asio::steady_timer pause{shared.io};
    asio::signal_set signals{shared.io, SIGINT, SIGTERM};

    // Idle connections make way, so that holding many open keeps nobody out.
    bool make_room() { return std::ranges::any_of(shared.connections, &Connection::close_unless_answering); }

    // Half of the descriptors are left for the database, the problems' files and the sandboxes.
    [[nodiscard]] size_t most_connections() const {
        rlimit files{};
        getrlimit(RLIMIT_NOFILE, &files);
        return std::min<size_t>(shared.limits.connections, files.rlim_cur / 2);
    }

    void accept() {
        acceptor.async_accept([this](error_code error, tcp::socket socket) {
            if (shared.stopping) {
                return;
            }
            if (error) {
                // Without a free descriptor it fails though nobody is waiting, so the one connection is left alone.
                if (shared.connections.size() > 1) {
                    make_room();
                }
                pause.expires_after(20ms);
                pause.async_wait([this](error_code) { accept(); });
                return;
            }
            if (shared.connections.size() < most_connections() || make_room()) {
                fcntl(socket.native_handle(), F_SETFD, FD_CLOEXEC);
                std::make_shared<Connection>(shared, std::move(socket))->await_request();
            }
            accept();
        });
    }

    void stop() {
        shared.stopping = true;
        acceptor.close();
        // From here on, a second signal ends the program at once.
        signals.clear();
        for (auto* connection : shared.connections) {
            connection->close_unless_answering();
        }
        if (shared.answering == 0) {
            shared.io.stop();
        }
    }
};

HttpServer::HttpServer(const std::string& address, uint16_t port, HttpLimits limits)
    : state_(std::make_unique<State>()) {
    state_->shared.limits = limits;
    error_code error;
    const tcp::endpoint endpoint(asio::ip::make_address(address == "localhost" ? "127.0.0.1" : address, error), port);
    if (error) {
        throw InputError(in_quotes(address) + " is not an IP address, such as 127.0.0.1, 0.0.0.0 or ::");
    }
    try {
        auto& acceptor = state_->acceptor;
        acceptor.open(endpoint.protocol());
        fcntl(acceptor.native_handle(), F_SETFD, FD_CLOEXEC);
        acceptor.set_option(tcp::acceptor::reuse_address(true));
        acceptor.bind(endpoint);
        acceptor.listen();
    } catch (const boost::system::system_error& failure) {
        throw InputError(fmt::format("cannot listen on port {} of {}: {}", port, address, failure.code().message()));
    }
}

HttpServer::~HttpServer() = default;

std::string HttpServer::url() const {
    const auto endpoint = state_->acceptor.local_endpoint();
    const auto address = endpoint.address().to_string();
    return fmt::format("http://{}:{}", endpoint.address().is_v6() ? "[" + address + "]" : address, endpoint.port());
}

void HttpServer::run(HttpHandler& handler) {
    auto& shared = state_->shared;
    shared.handler = &handler;
    state_->signals.async_wait([this](error_code cancelled, int) {
        if (!cancelled) {
            state_->stop();
        }
    });
    state_->accept();
    const auto keep_running = asio::make_work_guard(shared.io);
    shared.io.run();
    shared.pool.join();
    shared.post_pool.join();
    shared.hashing_pool.join();
    shared.waiting_pool.join();
}

void HttpServer::stop() {
    asio::post(state_->shared.io, [this] { state_->stop(); });
}

} // namespace judge::web
