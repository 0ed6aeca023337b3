// The ways to call a function, constructor or method of a session, and what to say if none of them compiles.
#pragma once

#include "judge_passing.hpp"

namespace judge_driver {

// Converts to anything but Excluded, which keeps a copy constructor out of the count.
template <class Excluded>
struct Anything {
    template <class T>
        requires(!OneOf<Plain<T>, Excluded>)
    operator T&() const;
};
// Converts to nothing, so only a template takes it.
struct Alien {};

template <bool First, class A, class B>
struct Either {
    using Type = A;
};
template <class A, class B>
struct Either<false, A, B> {
    using Type = B;
};

// Probe::judge_call makes the call. Made is the class, if that calls a constructor.
template <class Probe, class Library, class Signature, class Made = void, class Positions = void>
struct Caller;

template <class Probe, class Library, class Result, class... Declared, class Made>
struct Caller<Probe, Library, Result(Declared...), Made, void>
    : Caller<Probe, Library, Result(Declared...), Made, decltype(indices<sizeof...(Declared)>())> {};

template <class Probe, class Library, class Result, class... Declared, class Made, Size... Position>
struct Caller<Probe, Library, Result(Declared...), Made, Indices<Position...>> {
    // The arguments take on the types of the parameters. They must not meet a template, whose body would not compile.
    static constexpr bool takes_adapting() {
        return requires { requires Callable<Probe, Argument<Declared>...> || Callable<Probe, Temporary<Declared>...>; };
    }
    static void bind_adapting(int function) {
        if constexpr (Callable<Probe, Argument<Declared>...>) {
            offer(function, [] { call(Argument<Declared>{Position}...); });
        } else {
            offer(function, [] { call(Temporary<Declared>{Position}...); });
        }
    }

    // The arguments have the usual types, as for a template or an overloaded function in any problem.
    static constexpr bool takes_usual() {
        return Trial::template takes<long long> || Trial::template takes<long> || Trial::template takes<int>;
    }
    static void bind_usual(int function) { Trial::bind_by_trial(function); }

    static constexpr bool takes_as_many() { return takes_any(Indices<Position...>{}); }
    static constexpr bool has_template_parameter() { return (takes_at<Position, Alien> || ...); }

    // Says why the call cannot be made. `otherwise` is for something that takes no arguments of any kind.
    static void diagnose(int function, const char* otherwise) {
        if constexpr (takes_as_many()) {
            Size wrong = 0;
            ((wrong = wrong == 0 && !takes_at<Position, Argument<Declared>> ? Position + 1 : wrong), ...);
            refuse_types(function, wrong);
        } else if constexpr (constexpr Size count = parameter_count<most_parameters>(); count <= most_parameters) {
            refuse_count(function, count);
        } else {
            refuse(function, otherwise);
        }
    }

private:
    static constexpr Size most_parameters = sizeof...(Declared) + 4;

    struct Usual : Probe {
        template <class... Parameters>
        static void judge_accept(int function, Types<Parameters...> /*parameters*/) {
            offer(function, [] { call_and_write<Result, Probe>(argument_at<Declared, Parameters>(Position)...); });
        }
    };
    using Trial = Binder<Usual, Library, Result(Declared...)>;

    template <class... Arguments>
    static void call(Arguments... arguments) {
        call_and_write<Result, Probe>(arguments...);
    }

    template <Size Place, class T>
    static constexpr bool takes_at = Callable<Probe, typename Either<Position == Place, T, Anything<Made>>::Type...>;

    template <Size... Index>
    static constexpr bool takes_any(Indices<Index...> /*positions*/) {
        return Callable<Probe, typename Either<Index == 0, Anything<Made>, Anything<Made>>::Type...>;
    }

    // The most arguments that it takes, up to Count. More than most_parameters if it takes no such number.
    template <Size Count>
    static constexpr Size parameter_count() {
        if constexpr (takes_any(indices<Count>())) {
            return Count;
        } else if constexpr (Count == 0) {
            return most_parameters + 1;
        } else {
            return parameter_count<Count - 1>();
        }
    }
};

} // namespace judge_driver
