// How a session's arguments and objects reach the student's code. Only a problem with sessions includes this, ahead
// of the student's source.
#pragma once

#include "binding.hpp"

namespace judge_driver {

// The student's type for a declared class, or void. JUDGE_CLASS says which. Source is a type that each source file has
// for itself, since not every one of them sees the class.
template <class Source, int Class>
struct ClassIn {
    using Type = void;
};
namespace {
struct ThisSource;
template <int Class>
using Object = ObjectOf<ThisSource, Class>;
} // namespace

template <class Source, int Class, class Whole, class Library>
typename ClassIn<Source, Class>::Type choose(Style<Library, Whole>, ObjectOf<Source, Class>);

template <class From, class To>
concept Upcast = (!OneOf<Plain<To>, void>) && requires(void (*take)(const To*), From* from) { take(from); };

template <class Source, int Class>
auto* object_itself(ObjectOf<Source, Class> /*declared*/) {
    return static_cast<typename ClassIn<Source, Class>::Type*>(take_object());
}

template <class Source, int Class, class T>
    requires Upcast<typename ClassIn<Source, Class>::Type, T>
struct Reader<ObjectOf<Source, Class>, T*> {
    static T* read() {
        spare_objects();
        return object_itself(ObjectOf<Source, Class>{});
    }
};

template <class Source, int Class, class T>
    requires(__is_class(T)) && Readable<ObjectOf<Source, Class>, T*> && requires(T& object) { T(object); }
struct Reader<ObjectOf<Source, Class>, T> {
    static T read() { return T(static_cast<T&>(*object_itself(ObjectOf<Source, Class>{}))); }
};

template <class Source, int Class, template <class> class Shared, class T>
    requires Readable<ObjectOf<Source, Class>, T*> && requires(Shared<T>& pointer) { pointer.use_count(), *pointer; }
struct Reader<ObjectOf<Source, Class>, Shared<T>> {
    static Shared<T> read() {
        return Shared<T>(Reader<ObjectOf<Source, Class>, T*>::read(), [](T* /*never destroyed*/) {});
    }
};

template <class T>
concept Pointer = requires(T pointer) {
    *pointer;
    pointer = nullptr;
} && !Nullable<T>;

template <class Item, Pointer T>
    requires Readable<Item, T>
struct Reader<Optional<Item>, T> {
    static T read() { return take_none() ? T() : Reader<Item, T>::read(); }
};

template <>
struct Reader<Str, char*> {
    static char* read() { return const_cast<char*>(take_text().data); }
};

// What a parameter such as `int numbers[]` points into.
template <class Item>
struct Array {
    using value_type = Item;

    Item* items;
    Size count;

    [[nodiscard]] Item* begin() const { return items; }
    [[nodiscard]] Item* end() const { return items + count; }
    [[nodiscard]] Size size() const { return count; }
};

template <class Item, class T>
    requires Readable<Item, T> && requires { *new T[1] = Reader<Item, T>::read(); }
struct Reader<List<Item>, Array<T>> {
    static Array<T> read() {
        const Size count = take_count();
        const Array<T> array{new T[count], count};
        for (T& item : array) {
            item = Reader<Item, T>::read();
        }
        return array;
    }
};

template <class Source, int Class, class T>
    requires(!Nullable<T>)
struct Writer<ObjectOf<Source, Class>, T> {
    using Own = typename ClassIn<Source, Class>::Type;

    static void write(const T& value) {
        if constexpr (Upcast<T, Own>) {
            keep(__builtin_addressof(value));
            put_object(Class, static_cast<const Own*>(__builtin_addressof(value)));
        } else if constexpr (Pointer<T>) {
            value ? judge_driver::write<ObjectOf<Source, Class>>(*value) : put_none();
        } else {
            judge_driver::write<Undeclared>(value);
        }
    }
};

// Arguments are never destroyed, since an object may have kept a reference to one.
template <class T>
T& lasting(T* made) {
    keep(made);
    return *made;
}

// A memory check destroys objects after the last statement, which shows whether their destructors free everything.
template <class T>
T& owned(T* made) {
#ifdef JUDGE_DESTROY_OBJECTS
    if constexpr (__is_class(T) && requires { made->~T(); }) {
        destroy_at_end(made, sizeof(T), [](const void* object) { static_cast<const T*>(object)->~T(); });
    }
#endif
    return judge_driver::lasting(made);
}

// The open argument as a T. A variable goes on living in it, and so shows what calls do to it.
template <class Declared, class T>
T& held_argument() {
    constexpr Show show = [](const void* held) { judge_driver::write<Declared>(*static_cast<const T*>(held)); };
    if (void* const earlier = find_variable(show)) {
        return *static_cast<T*>(earlier);
    }
    T& held = judge_driver::lasting(new T(Reader<Declared, T>::read()));
    hold_variable(__builtin_addressof(held), show);
    return held;
}

template <class Declared>
constexpr bool is_object = false;
template <class Source, int Class>
constexpr bool is_object<ObjectOf<Source, Class>> = true;
template <class Declared, class T>
concept Itself = is_object<Declared> && Readable<Declared, T*>;

// Passing<Declared, T> exists where the open argument can be given to a parameter of type T, or a reference to T.
template <class Declared, class T>
struct Passing {};
template <class Declared, class T>
concept Passable = requires { Passing<Declared, T>::take(); };

template <class Declared, class T>
    requires Itself<Declared, T> || Readable<Declared, T>
struct Passing<Declared, T> {
    static T& take() {
        if constexpr (Itself<Declared, T>) {
            return *object_itself(Declared{});
        } else {
            return held_argument<Declared, T>();
        }
    }
};

template <class Declared, class T>
    requires(!Readable<Declared, T*>) && (Readable<Declared, Plain<T>> || Readable<Declared, Array<Plain<T>>>)
struct Passing<Declared, T*> {
    static T*& take() {
        if constexpr (Readable<Declared, Plain<T>>) {
            return judge_driver::lasting(new T*(&held_argument<Declared, Plain<T>>()));
        } else {
            return judge_driver::lasting(new T*(held_argument<Declared, Array<Plain<T>>>().items));
        }
    }
};

template <class Declared, class T>
T& argument_at(Size position) {
    open_argument(position);
    return Passing<Declared, T>::take();
}

// An argument that takes on the type of the parameter that it is given to.
template <class Declared>
struct Argument {
    Size position;

    template <class T>
        requires Passable<Declared, Plain<T>>
    operator T&() const {
        return argument_at<Declared, Plain<T>>(position);
    }
};

// The same as a copy, which an rvalue reference can take.
template <class Declared>
struct Temporary {
    Size position;

    template <class T>
        requires Readable<Declared, Plain<T>>
    operator T() const {
        open_argument(position);
        return Reader<Declared, Plain<T>>::read();
    }
};

// Writes what a call gives. A result that holds objects lasts, since the session refers to them.
template <class Declared>
constexpr bool holds_objects = is_object<Declared>;
template <template <class...> class Container, class... Items>
constexpr bool holds_objects<Container<Items...>> = (holds_objects<Items> || ...);

template <class Declared, class Probe, class... Arguments>
void call_and_write(Arguments&... arguments) {
    using Result = decltype(Probe::judge_call(arguments...));
    if constexpr (OneOf<Result, void>) {
        Probe::judge_call(arguments...);
        put_none();
    } else if constexpr (holds_objects<Declared> && OneOf<const Result, const Plain<Result>>) {
        judge_driver::write<Declared>(judge_driver::owned(new Result(Probe::judge_call(arguments...))));
    } else {
        judge_driver::write<Declared>(Probe::judge_call(arguments...));
    }
}

} // namespace judge_driver
