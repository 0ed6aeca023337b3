// Finds out at compile time how a student's function can be called, if at all. This precedes the student's source,
// out of reach of its macros; judge_after_source.hpp makes the probes that it works on.
#pragma once

#include "conversion.hpp"

namespace judge_driver {

// What a name stands for. Neither form of inspect accepts a template or an overloaded function.
struct Absent {};
template <auto& Entity>
struct Single {};
template <class Type>
Absent inspect(Types<>);
template <auto& Entity>
Single<Entity> inspect(Types<>);

template <class Result, class... Parameters>
Types<Plain<Parameters>...> parameters_of(Result (*)(Parameters...));
template <class Result, class Class, class... Parameters>
Types<Plain<Parameters>...> parameters_of(Result (Class::*)(Parameters...) const);
template <class Lambda>
auto parameters_of(const Lambda&) -> decltype(judge_driver::parameters_of(&Lambda::operator()));

template <class T>
constexpr bool is_function = false;
template <class Result, class... Parameters, bool Noexcept>
constexpr bool is_function<Result (&)(Parameters...) noexcept(Noexcept)> = true;

// A prototype without a body is a missing function. A weak reference to it links, and is null.
template <auto& Entity>
bool is_defined() {
    if constexpr (!is_function<decltype(Entity)>) {
        return true;
    } else {
        // In data, since the instructions that form an address on Arm cannot give null.
        static auto* volatile address = &Entity;
        asm(".weak %c0" : : "i"(&Entity));
        return address != nullptr;
    }
}

// The C++ type for a declared one, where a template or overloads leave the choice to the caller.
template <class Library, class Whole>
struct Style {};
template <class Library, class Whole>
Whole choose(Style<Library, Whole>, Int);
template <class Library, class Whole>
double choose(Style<Library, Whole>, Float);
template <class Library, class Whole>
bool choose(Style<Library, Whole>, Bool);
template <class Library, class Whole>
typename Library::JudgeString choose(Style<Library, Whole>, Str);
template <class Library, class Whole, class Item>
auto choose(Style<Library, Whole> style, List<Item>) ->
    typename Library::template JudgeVector<decltype(choose(style, Item{}))>;
template <class Library, class Whole, class First, class Second>
auto choose(Style<Library, Whole> style, Tuple<First, Second>) ->
    typename Library::template JudgePair<decltype(choose(style, First{})), decltype(choose(style, Second{}))>;
template <class Library, class Whole, class... Items>
    requires(sizeof...(Items) != 2)
auto choose(Style<Library, Whole> style, Tuple<Items...>) ->
    typename Library::template JudgeTuple<decltype(choose(style, Items{}))...>;
template <class Library, class Whole, class Key, class Item>
auto choose(Style<Library, Whole> style, Map<Key, Item>) ->
    typename Library::template JudgeMap<decltype(choose(style, Key{})), decltype(choose(style, Item{}))>;
template <class Library, class Whole, class Item>
auto choose(Style<Library, Whole> style, Optional<Item>) ->
    typename Library::template JudgeOptional<decltype(choose(style, Item{}))>;

// Converts to T and to nothing that T converts to.
template <class T>
struct Only {
    template <OneOf<T> Target>
    operator Target() const;
};

template <class Probe, class... Arguments>
concept Callable = requires { Probe::judge_call(lvalue<Arguments>()...); };
template <class Probe, class Before, class Argument, class After>
concept TakesBraced = requires { Probe::judge_brace(Before{}, lvalue<Argument>(), After{}); };

template <class Probe, class Library, class Signature>
struct Binder;

template <class Probe, class Library, class Result, class... Declared>
struct Binder<Probe, Library, Result(Declared...)> {
    static void judge_bind(int function) {
        if constexpr (requires { Probe::judge_inspect(Types<>{}); }) {
            bind(function, decltype(Probe::judge_inspect(Types<>{})){});
        } else {
            bind_by_trial(function);
        }
    }

    template <class Whole, class Type>
    using Chosen = decltype(choose(Style<Library, Whole>{}, Type{}));

    template <class Whole>
    static constexpr bool takes = requires { Probe::judge_call(lvalue<Chosen<Whole, Declared>>()...); };

    static void bind_by_trial(int function) {
        if constexpr (takes<long long>) {
            bind_checked<long long>(function, Types<Declared...>{}, Types<>{});
        } else if constexpr (takes<long>) {
            bind_checked<long>(function, Types<Declared...>{}, Types<>{});
        } else if constexpr (takes<int>) {
            bind_checked<int>(function, Types<Declared...>{}, Types<>{});
        } else {
            refuse_types(function, 0);
        }
    }

private:
    static constexpr Size count = sizeof...(Declared);

    // Reads the arguments from left to right, and makes the call.
    template <class... Read>
    static void invoke(Types<> /*declared*/, Types<> /*parameters*/, Read&... arguments) {
        if constexpr (OneOf<decltype(Probe::judge_call(arguments...)), void>) {
            Probe::judge_call(arguments...);
            put_none();
        } else {
            judge_driver::write<Result>(Probe::judge_call(arguments...));
        }
    }
    template <class Type, class... Later, class Parameter, class... Parameters, class... Read>
    static void invoke(Types<Type, Later...> /*declared*/, Types<Parameter, Parameters...> /*parameters*/,
                       Read&... arguments) {
        Parameter argument = Reader<Type, Parameter>::read();
        invoke(Types<Later...>{}, Types<Parameters...>{}, arguments..., argument);
    }

    template <class... Parameters>
    static void accept(int function, [[maybe_unused]] Types<Parameters...> parameters) {
        if constexpr (requires { Probe::judge_accept(function, parameters); }) {
            Probe::judge_accept(function, parameters);
        } else {
            offer(function, [] { invoke(Types<Declared...>{}, Types<Parameters...>{}); });
        }
    }

    static void bind(int /*function*/, Absent /*entity*/) {}

    template <auto& Entity>
    static void bind(int function, Single<Entity> /*entity*/) {
        if constexpr (requires { judge_driver::parameters_of(Entity); }) {
            if (is_defined<Entity>()) {
                bind_exactly(function, Types<Declared...>{}, decltype(judge_driver::parameters_of(Entity)){});
            }
        } else {
            bind_by_trial(function);
        }
    }

    // Walks along the parameters of the one function of that name; any past the declared ones need defaults.
    template <class... Left, class... Parameters, class... Matched>
    static void bind_exactly(int function, Types<Left...> left, Types<Parameters...> parameters,
                             Types<Matched...> matched = {}) {
        if constexpr (sizeof...(Left) == 0 && Callable<Probe, Matched...>) {
            accept(function, matched);
        } else if constexpr (sizeof...(Left) > 0 && sizeof...(Left) <= sizeof...(Parameters)) {
            bind_next(function, left, parameters, matched);
        } else if constexpr (sizeof...(Parameters) + sizeof...(Matched) != count) {
            refuse_count(function, sizeof...(Parameters) + sizeof...(Matched));
        } else {
            refuse_types(function, 0);
        }
    }
    template <class Type, class... Left, class Parameter, class... Parameters, class... Matched>
    static void bind_next(int function, Types<Type, Left...> /*left*/, Types<Parameter, Parameters...> /*parameters*/,
                          Types<Matched...> /*matched*/) {
        if constexpr (Readable<Type, Parameter>) {
            bind_exactly(function, Types<Left...>{}, Types<Parameters...>{}, Types<Matched..., Parameter>{});
        } else {
            refuse_types(function, sizeof...(Matched) + 1);
        }
    }

    // Whether the call would silently cut the argument between Before and After down to int. Braces keep a template
    // from deducing the argument's type, and refuse to narrow it.
    template <class Wide, class Narrow, class... Before, class... After>
    static constexpr bool narrows(Types<Before...> /*before*/, Types<After...> /*after*/) {
        if constexpr (OneOf<Wide, Narrow> || !TakesBraced<Probe, Types<Before...>, Narrow, Types<After...>>) {
            return false;
        } else if constexpr (Integer<Wide>) {
            return !TakesBraced<Probe, Types<Before...>, Wide, Types<After...>>;
        } else {
            return __is_constructible(Narrow, Wide) && !Callable<Probe, Before..., Only<Wide>, After...>;
        }
    }

    template <class Whole, class... Matched>
    static void bind_checked(int function, Types<> /*left*/, Types<Matched...> matched) {
        accept(function, matched);
    }
    template <class Whole, class Type, class... Left, class... Matched>
    static void bind_checked(int function, Types<Type, Left...> /*left*/, Types<Matched...> /*matched*/) {
        using Wide = Chosen<Whole, Type>;
        using Narrow = Chosen<int, Type>;
        if constexpr (narrows<Wide, Narrow>(Types<Matched...>{}, Types<Chosen<Whole, Left>...>{})) {
            if constexpr (Callable<Probe, Matched..., Narrow, Chosen<Whole, Left>...>) {
                bind_checked<Whole>(function, Types<Left...>{}, Types<Matched..., Narrow>{});
            } else {
                bind_checked<Whole>(function, Types<Left...>{}, Types<Matched..., Wide>{});
            }
        } else {
            bind_checked<Whole>(function, Types<Left...>{}, Types<Matched..., Wide>{});
        }
    }
};

} // namespace judge_driver
