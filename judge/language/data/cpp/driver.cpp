// Reads the calls, makes them and reports each result: see docs/drivers.md. The linker sends main and exit here.
#include "driver.hpp"

#include "tokens.hpp"
#include "variable.hpp"

#include <cxxabi.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <cstdio>
#include <cstring>
#include <deque>
#include <iostream>
#include <memory>
#include <new>
#include <typeinfo>

namespace judge_driver {
namespace {

struct Function {
    std::vector<Type> parameters;
    void (*invoke)() = nullptr;
    std::string fault;
    bool is_method = false;
};

// The call that is being made.
struct Frame {
    struct Argument {
        std::size_t start = 0;
        Variable* variable = nullptr;
    };

    std::size_t function = 0;
    std::string tokens;
    std::vector<Argument> arguments;
    std::size_t open = 0;
};

// Ends a call early, with this record as its answer.
struct Answer {
    std::string record;
};

struct Owned {
    void* object = nullptr;
    std::size_t size = 0;
    void (*destroy)(const void*) = nullptr;
};

struct Session {
    std::string input;
    std::string marker;
    std::vector<Function> functions;
    std::deque<Variable> variables;
    std::vector<const void*> kept;
    std::vector<Owned> owned;
    bool spares_objects = false;
    Frame frame;
    std::size_t calls_left = 0;
    std::size_t next_line = 0;
    int channel = -1;
    bool ready = false;
};

Session* open_session() {
    auto session = std::make_unique<Session>();
    std::array<char, BUFSIZ> block{};
    for (ssize_t size = 0; (size = ::read(STDIN_FILENO, block.data(), block.size())) > 0;) {
        session->input.append(block.data(), static_cast<std::size_t>(size));
    }
    session->channel = ::dup(STDOUT_FILENO);
    Tokens tokens(session->input);
    session->marker = tokens.next();
    session->functions.resize(tokens.number());
    for (Function& function : session->functions) {
        const std::string_view names = tokens.next();
        function.is_method = names.find('.') < names.size() - 1;
        read_type(tokens);
        function.parameters.resize(tokens.number());
        for (Type& type : function.parameters) {
            type = read_type(tokens);
        }
    }
    session->calls_left = tokens.number();
    for (std::size_t line = 0; line < session->functions.size() + 3; ++line) {
        session->next_line = session->input.find('\n', session->next_line) + 1;
    }
    return session.release();
}

Session& session() {
    static Session& opened = *open_session();
    return opened;
}

// Runs before the constructors of the student's globals, which may read input.
[[gnu::constructor(101)]] void take_input() {
    session();
}

void report(const std::string& record) {
    std::cout.flush();
    static_cast<void>(std::fflush(nullptr));
    const std::string line = "\n" + session().marker + " " + record + "\n";
    for (std::string_view rest = line; !rest.empty();) {
        const ssize_t written = ::write(session().channel, rest.data(), rest.size());
        if (written < 0 && errno != EINTR) {
            ::_exit(1);
        }
        rest.remove_prefix(written < 0 ? 0 : static_cast<std::size_t>(written));
    }
}

std::string raised(std::string_view type, std::string_view message) {
    return "raised" + text_token(type) + text_token(message) + text_token("");
}

std::string raised_now(std::string_view message) {
    const char* const mangled = abi::__cxa_current_exception_type()->name();
    const std::unique_ptr<char, void (*)(void*)> name(abi::__cxa_demangle(mangled, nullptr, nullptr, nullptr),
                                                      std::free);
    return raised(name ? name.get() : mangled, message);
}

bool is_64_bit(std::string_view digits) {
    long long value = 0;
    return std::from_chars(digits.begin(), digits.end(), value).ec == std::errc{};
}

std::string call(Tokens& tokens);

Variable& variable_in(Tokens& tokens) {
    const std::size_t number = tokens.tagged_number();
    auto& variables = session().variables;
    variables.resize(std::max(variables.size(), number + 1));
    return variables[number];
}

std::string value_of(Variable& variable) {
    if (!variable.is_set()) {
        throw Answer{raised("error", "the variable was never set")};
    }
    return variable.tokens();
}

// Copies one expression as a value of this type, making the calls in it. False if the value is of another type.
bool evaluate(Tokens& tokens, const Type& type, std::string& value) {
    const char tag = tokens.tag();
    if (tag == 'c') {
        const std::size_t number = Tokens(tokens).tagged_number();
        const std::string result = call(tokens);
        if (Tokens inner(result); !evaluate(inner, type, value)) {
            throw Answer{"inner " + std::to_string(number) + result};
        }
        return true;
    }
    if (tag == 'v') {
        const std::string held = value_of(variable_in(tokens));
        if (Tokens inner(held); !evaluate(inner, type, value)) {
            throw Answer{raised("error", "an earlier call changed the variable into a value of another type")};
        }
        return true;
    }
    if (type.tag == 'o' && tag != 'n') {
        return evaluate(tokens, type.parts.front(), value);
    }
    const std::string_view token = tokens.next();
    value.append({' ', type.tag == 'o' ? 'n' : type.tag}).append(token.substr(1));
    if (type.tag == 'o' || type.parts.empty()) {
        return type.tag == 'o' || (tag == 'i' && type.tag == 'f') ||
               (tag == type.tag && (tag != 'i' || is_64_bit(token.substr(1))));
    }
    const std::size_t count = Tokens(token).tagged_number() * (tag == 'm' ? 2 : 1);
    bool fits = type.tag == 'm' ? tag == 'm' : (tag == 'l' || tag == 't');
    fits = fits && (type.tag != 't' || count == type.parts.size());
    for (std::size_t index = 0; fits && index < count; ++index) {
        fits = evaluate(tokens, type.parts[index % type.parts.size()], value);
    }
    return fits;
}

std::string call(Tokens& tokens) {
    const std::size_t number = tokens.tagged_number();
    const Function& function = session().functions.at(number);
    const auto require_bound = [&] {
        if (function.invoke == nullptr) {
            throw Answer{(function.fault.empty() ? "missing " : "signature ") + std::to_string(number) +
                         text_token(function.fault)};
        }
    };
    Frame frame{.function = number, .tokens = {}, .arguments = {}};
    for (const Type& type : function.parameters) {
        // An object comes first, so that a missing class is not reported as a missing method.
        if (type.tag != 'r') {
            require_bound();
        }
        Tokens ahead = tokens;
        frame.arguments.push_back({frame.tokens.size(), ahead.tag() == 'v' ? &variable_in(ahead) : nullptr});
        evaluate(tokens, type, frame.tokens);
    }
    require_bound();
    session().frame = std::move(frame);
    try {
        return call_with(function.invoke, session().frame.tokens);
    } catch (const Misfit& misfit) {
        throw Answer{"signature " + std::to_string(number) + text_token(misfit.reason)};
    }
}

std::string run_statement(Tokens& tokens) {
    if (tokens.tag() != '=') {
        return tokens.tag() == 'v' ? value_of(variable_in(tokens)) : call(tokens);
    }
    Variable& variable = variable_in(tokens);
    const Type type = read_type(tokens);
    std::string value;
    evaluate(tokens, type, value);
    variable = Variable(std::move(value));
    return " n";
}

std::string answer(Tokens tokens) {
    try {
        return "value" + run_statement(tokens);
    } catch (const Answer& early) {
        return early.record;
    } catch (const std::bad_array_new_length& error) {
        return raised_now(error.what());
    } catch (const std::bad_alloc&) {
        report("memory");
        ::_exit(1);
    } catch (const std::exception& error) {
        return raised_now(error.what());
    } catch (const std::exception* error) {
        return raised_now(error == nullptr ? "" : error->what());
    } catch (const std::string& message) {
        return raised("std::string", message);
    } catch (const std::string_view& message) {
        return raised("std::string_view", message);
    } catch (const char* message) {
        return raised("const char*", message == nullptr ? "" : message);
    } catch (...) {
        return raised_now("");
    }
}

// The newest goes first. Their memory is wiped only afterwards, and then no longer hides what they failed to free.
void destroy_objects() {
    const auto owned = std::exchange(session().owned, {});
    std::for_each(owned.rbegin(), owned.rend(), [](const Owned& one) { one.destroy(one.object); });
    for (const Owned& one : owned) {
        std::memset(one.object, 0, one.size);
    }
}

// Goes on with the calls that are left. The student's exit handlers, and the destructors of globals, are not run.
[[noreturn]] void serve() {
    const std::ios_base::Init streams;
    Session& state = session();
    if (!state.ready) {
        state.ready = true;
        report("ready");
    }
    while (state.calls_left > 0) {
        --state.calls_left;
        const Tokens line(std::string_view(state.input).substr(state.next_line));
        state.next_line = state.input.find('\n', state.next_line) + 1;
        report(without_addresses(answer(line)));
    }
    if (!state.spares_objects) {
        destroy_objects();
    }
    ::_exit(0);
}

Function& numbered(int function) {
    return session().functions.at(static_cast<std::size_t>(function));
}

} // namespace

void offer(int function, void (*invoke)()) {
    if (numbered(function).invoke == nullptr) {
        numbered(function).invoke = invoke;
    }
}

void open_argument(Size position) {
    Frame& frame = session().frame;
    frame.open = position + (session().functions[frame.function].is_method ? 1 : 0);
    take_from(std::string_view(frame.tokens).substr(frame.arguments[frame.open].start));
}

void* take_receiver() {
    return object_in(Tokens(session().frame.tokens).next());
}

void keep(const void* memory) {
    session().kept.push_back(memory);
}

void destroy_at_end(const void* object, Size size, void (*destroy)(const void*)) {
    session().owned.push_back({const_cast<void*>(object), size, destroy});
}

void spare_objects() {
    session().spares_objects = true;
}

void* find_variable(Show show) {
    const Variable* variable = session().frame.arguments[session().frame.open].variable;
    return variable == nullptr ? nullptr : variable->held_as(show);
}

void hold_variable(void* held, Show show) {
    if (Variable* variable = session().frame.arguments[session().frame.open].variable) {
        variable->live_in(held, show);
    }
}

void refuse(int function, const char* reason) {
    numbered(function).fault = reason;
}

void refuse_count(int function, Size parameters) {
    const std::size_t wanted = numbered(function).parameters.size() - (numbered(function).is_method ? 1 : 0);
    numbered(function).fault = "it takes " + std::to_string(parameters) +
                               (parameters == 1 ? " parameter" : " parameters") + ", but must take " +
                               std::to_string(wanted);
}

void refuse_types(int function, Size parameter) {
    numbered(function).fault =
        parameter == 0 ? "it cannot be called with the parameters that the problem asks for"
                       : "parameter " + std::to_string(parameter) + " does not have the type that the problem asks for";
}

int wrapped_main() asm("__wrap_main");
[[noreturn]] void wrapped_exit(int status) asm("__wrap_exit");

[[noreturn]] void without_body(const char* name) asm("judge_without_body");

// own_names.sh sends a method here that is declared, but defined nowhere.
void without_body(const char* name) {
    const std::string reason = std::string(name) + " is declared, but has no body";
    if (!session().ready) {
        report(raised("error", reason));
        ::_exit(1);
    }
    report("signature " + std::to_string(session().frame.function) + text_token(reason));
    serve();
}

int wrapped_main() {
    serve();
}

// exit() may neither return nor throw, so the remaining calls are made from inside it.
void wrapped_exit(int status) {
    if (session().ready) {
        report(raised("exit", "the function called exit(" + std::to_string(status) + ")"));
    }
    serve();
}

} // namespace judge_driver
