// Finds the student's functions, classes and methods for a problem with sessions. This precedes the student's source;
// judge_after_classes.hpp makes the probes that it works on.
#pragma once

#include "judge_caller.hpp"

namespace judge_driver {

template <class Probe, class Library, class Signature>
struct SessionBinder {
    static void judge_bind(int function) {
        if constexpr (requires { Probe::judge_inspect(Types<>{}); }) {
            bind(function, decltype(Probe::judge_inspect(Types<>{})){});
        } else {
            bind_unknown(function);
        }
    }

private:
    using Calls = Caller<Probe, Library, Signature>;

    static void bind(int /*function*/, Absent /*entity*/) {}

    template <auto& Entity>
    static void bind(int function, Single<Entity> /*entity*/) {
        if constexpr (!requires { judge_driver::parameters_of(Entity); }) {
            bind_unknown(function);
        } else if (is_defined<Entity>()) {
            if constexpr (Calls::takes_adapting()) {
                Calls::bind_adapting(function);
            } else {
                Calls::diagnose(function, "it cannot be called with the parameters that the problem asks for");
            }
        }
    }

    static void bind_unknown(int function) {
        if constexpr (Calls::takes_usual()) {
            Calls::bind_usual(function);
        } else if constexpr (Calls::takes_adapting()) {
            Calls::bind_adapting(function);
        } else {
            refuse_types(function, 0);
        }
    }
};

// What the name of a class stands for. A template is made for the items that the problem gives it.
template <class T, class Library, class Item>
Types<T> class_named(Library, Item);
template <template <class> class Template, class Library, class Item>
auto class_named(Library, Item item) -> Types<Template<decltype(choose(Style<Library, long long>{}, item))>>;
// The type of the declaration in the second JUDGE_FIND_CLASS.
template <class T>
Types<T> class_declared(int (&)(T));
Types<void> class_declared(int&);

template <class Probe, class Library, class Item>
auto find_class() {
    if constexpr (requires { Probe::judge_class(Library{}, Item{}); }) {
        return decltype(Probe::judge_class(Library{}, Item{})){};
    } else {
        return Types<void>{};
    }
}

template <class Found>
struct FoundClass;
template <class T>
struct FoundClass<Types<T>> {
    using Type = T;
};

// Library differs between source files, and so may the answer.
template <class Class, class Library>
concept Complete = __is_class(Class) && requires { sizeof(Class); };

template <class Class>
struct Constructor {
    template <class... All>
    static auto judge_call(All&... all) -> decltype(new Class(all...)) {
        return &judge_driver::owned(new Class(all...));
    }
    template <class... Before, class Braced, class... After>
    static auto judge_brace(Types<Before...>, Braced& braced, Types<After...>)
        -> decltype(void(new Class(lvalue<Before>()..., {braced}, lvalue<After>()...)));
};

template <class Class, class Library, class Signature>
void bind_constructor(int function) {
    if constexpr (Complete<Class, Library>) {
        using Calls = Caller<Constructor<Class>, Library, Signature, Class>;
        if constexpr (__is_abstract(Class)) {
            refuse(function, "the class is abstract, so no object of it can be made");
        } else if constexpr (!Calls::has_template_parameter() && Calls::takes_adapting()) {
            Calls::bind_adapting(function);
        } else if constexpr ((Calls::has_template_parameter() || !Calls::takes_as_many()) && Calls::takes_usual()) {
            Calls::bind_usual(function);
        } else {
            Calls::diagnose(function, "it is not public");
        }
    }
}

template <class Class>
Class& receiver() {
    return *static_cast<Class*>(take_receiver());
}

template <class Result, class... Parameters>
constexpr bool may_be_field(Result (* /*signature*/)(Parameters...)) {
    return sizeof...(Parameters) == 0 && !OneOf<Result, Void>;
}

template <class Probe, class Class>
struct Field {
    static decltype(auto) judge_call() { return Probe::judge_field(receiver<Class>()); }
};

// A member that is private is found too: it makes the same name in another base ambiguous.
template <class Class, class Decoy>
struct Beside : Class, Decoy {};
template <class Probe, class Class>
concept HasMember = (!__is_final(Class)) && requires(Class& object) { object.~Class(); } &&
                    (!requires { Probe::judge_address(lvalue<Beside<Class, typename Probe::JudgeDecoy>>()); });

template <template <class> class MethodProbe, class Class, class Library, class Signature>
void bind_method(int function) {
    if constexpr (Complete<Class, Library>) {
        using Probe = MethodProbe<Class>;
        using Calls = Caller<Probe, Library, Signature>;
        constexpr bool is_single = requires { Probe::judge_address(lvalue<Class>()); };
        constexpr bool is_field = requires { requires !is_function<decltype(Probe::judge_field(lvalue<Class>()))>; };
        if constexpr (requires { requires !is_single && Calls::takes_usual(); }) {
            Calls::bind_usual(function);
        } else if constexpr (Calls::takes_adapting()) {
            Calls::bind_adapting(function);
        } else if constexpr (is_field && may_be_field(static_cast<Signature*>(nullptr))) {
            Caller<Field<Probe, Class>, Library, Signature>::bind_adapting(function);
        } else if constexpr (is_single || HasMember<Probe, Class>) {
            Calls::diagnose(function, "it is not a public method");
        }
    }
}

} // namespace judge_driver
