// Moves values between the protocol and the student's types, which are recognised by their members.
#pragma once

#include "driver.hpp"

namespace judge_driver {

// The types that a problem declares.
struct Int {};
struct Float {};
struct Bool {};
struct Str {};
template <class Item>
struct List {};
template <class... Items>
struct Tuple {};
template <class Key, class Item>
struct Map {};
template <class Item>
struct Optional {};
struct Void {};
template <class Source, int Class>
struct ObjectOf {};
struct Undeclared {};

template <class... Items>
struct Types {};
template <Size... Index>
struct Indices {};
template <Size Count, Size... Index>
constexpr auto indices() {
    if constexpr (Count == 0) {
        return Indices<Index...>{};
    } else {
        return indices<Count - 1, Count - 1, Index...>();
    }
}

template <class T>
T& lvalue();
template <class T>
struct Unqualified {
    using Type = T;
};
template <class T>
struct Unqualified<const T> : Unqualified<T> {};
template <class T>
struct Unqualified<T&> : Unqualified<T> {};
template <class T>
struct Unqualified<T&&> : Unqualified<T> {};
template <class T>
using Plain = typename Unqualified<T>::Type;

template <class T, class... Choices>
concept OneOf = (__is_same(T, Choices) || ...);
template <class T>
concept Integer = OneOf<T, char, signed char, unsigned char, short, unsigned short, int, unsigned, long, unsigned long,
                        long long, unsigned long long, __int128_t, __uint128_t>;
template <class T>
concept Real = OneOf<T, float, double, long double>;
template <class T>
concept Text = requires { typename T::traits_type; } && requires(T& text) { Bytes{text.data(), text.size()}; };
template <class T>
concept Range = !Text<T> && requires(T& range) { range.begin() != range.end(), range.size(); };
template <class T>
concept Mapping = Range<T> && requires { typename T::mapped_type; };
template <class T>
concept Sequence = Range<T> && !requires { typename T::key_type; };
template <class T>
concept Growable = Sequence<T> && requires(T& items) { items.push_back(lvalue<typename T::value_type>()); };
template <class T>
concept FixedArray = Sequence<T> && requires(T& items) { items.fill(items[0]); };
template <class T>
concept Nullable = requires(T& value) { value.has_value(), *value, value.reset(); };

// The members of a std::pair, std::tuple or std::array.
template <class T>
struct Members {};
template <template <class...> class Holder, class... Items>
    requires requires(Holder<Items...>& value) { get<0>(value); } &&
             (!requires(Holder<Items...>& value) { value.index(); })
struct Members<Holder<Items...>> {
    static constexpr Size count = sizeof...(Items);
};
template <template <class, Size> class Holder, class Item, Size Count>
    requires FixedArray<Holder<Item, Count>>
struct Members<Holder<Item, Count>> {
    static constexpr Size count = Count;
};
template <class T>
concept Product = requires { Members<T>::count; };
template <class T, Size Index>
using Member = Plain<decltype(get<Index>(lvalue<T>()))>;

// Reader<Declared, T> exists where T can hold values of the declared type.
template <class Declared, class T>
struct Reader {};
template <class Declared, class T>
concept Readable = requires { Reader<Declared, T>::read(); };

template <class T>
    requires Integer<T> || Real<T>
struct Reader<Int, T> {
    static T read() {
        const long long value = take_int();
        const T narrowed = static_cast<T>(value);
        if (static_cast<__int128_t>(narrowed) != value || (narrowed < 0) != (value < 0)) {
            throw Misfit{"an argument does not fit the type of its parameter; use long long"};
        }
        return narrowed;
    }
};

template <Real T>
struct Reader<Float, T> {
    static T read() { return static_cast<T>(take_float()); }
};

template <>
struct Reader<Bool, bool> {
    static bool read() { return take_bool(); }
};

template <class T>
    requires Text<T> || OneOf<T, const char*, char>
struct Reader<Str, T> {
    static T read() {
        const Bytes text = take_text();
        if constexpr (Text<T>) {
            return T(text.data, text.size);
        } else if constexpr (OneOf<T, const char*>) {
            return text.data;
        } else if (text.size == 1) {
            return *text.data;
        } else {
            throw Misfit{"an argument does not fit in a char; use std::string"};
        }
    }
};

template <class Item, Growable T>
    requires Readable<Item, typename T::value_type>
struct Reader<List<Item>, T> {
    static T read() {
        T items;
        for (Size left = take_count(); left > 0; --left) {
            items.push_back(Reader<Item, typename T::value_type>::read());
        }
        return items;
    }
};

template <class T, class... Items, Size... Index>
    requires(Readable<Items, Member<T, Index>> && ...)
T read_members(Types<Items...> /*declared*/, Indices<Index...> /*positions*/) {
    take_count();
    return T{Reader<Items, Member<T, Index>>::read()...};
}

template <class... Items, Product T>
    requires(Members<T>::count == sizeof...(Items)) &&
            requires { read_members<T>(Types<Items...>{}, indices<sizeof...(Items)>()); }
struct Reader<Tuple<Items...>, T> {
    static T read() { return read_members<T>(Types<Items...>{}, indices<sizeof...(Items)>()); }
};

template <class Key, class Item, Mapping T>
    requires Readable<Key, typename T::key_type> && Readable<Item, typename T::mapped_type>
struct Reader<Map<Key, Item>, T> {
    static T read() {
        T entries;
        for (Size left = take_count(); left > 0; --left) {
            auto key = Reader<Key, typename T::key_type>::read();
            entries.emplace(key, Reader<Item, typename T::mapped_type>::read());
        }
        return entries;
    }
};

template <class Item, Nullable T>
    requires Readable<Item, typename T::value_type>
struct Reader<Optional<Item>, T> {
    static T read() { return take_none() ? T() : T(Reader<Item, typename T::value_type>::read()); }
};

// The declared type of a part of a result. It decides only what is ambiguous: char and std::array.
template <Size Index, class Declared>
Undeclared part(Declared);
template <Size Index, class Item>
Item part(List<Item>);
template <Size Index, class First, class... Rest>
auto part(Tuple<First, Rest...> /*declared*/) {
    if constexpr (Index == 0) {
        return First{};
    } else {
        return decltype(part<Index - 1>(Tuple<Rest...>{})){};
    }
}
template <Size Index, class Key, class Item>
decltype(part<Index>(Tuple<Key, Item>{})) part(Map<Key, Item>);
template <class Declared, Size Index>
using Part = decltype(part<Index>(Declared{}));

template <class Declared>
struct Required {
    using Type = Declared;
};
template <class Item>
struct Required<Optional<Item>> : Required<Item> {};
template <class Declared>
constexpr bool is_tuple = false;
template <class... Items>
constexpr bool is_tuple<Tuple<Items...>> = true;

template <class Expected, class T>
void write(const T& value);

// Writer<Declared, T> exists where a class is declared.
template <class Declared, class T>
struct Writer {};

template <class Declared, class T, Size... Index>
void write_members(const T& value, Indices<Index...> /*positions*/) {
    put_count('t', sizeof...(Index));
    (judge_driver::write<Part<Declared, Index>>(get<Index>(value)), ...);
}

template <class Declared, class T>
void write_range(const T& range) {
    put_count(Mapping<T> ? 'm' : 'l', range.size());
    for (const typename T::value_type& item : range) {
        if constexpr (Mapping<T>) {
            judge_driver::write<Part<Declared, 0>>(item.first);
            judge_driver::write<Part<Declared, 1>>(item.second);
        } else {
            judge_driver::write<Part<Declared, 0>>(item);
        }
    }
}

template <class Expected, class T>
void write(const T& value) {
    using Declared = typename Required<Expected>::Type;
    if constexpr (requires { Writer<Declared, T>::write(value); }) {
        Writer<Declared, T>::write(value);
    } else if constexpr (OneOf<T, bool> || requires { value.operator bool(), lvalue<T>().flip(); }) {
        put_bool(value);
    } else if constexpr (OneOf<T, char> && !OneOf<Declared, Int>) {
        put_text({&value, 1});
    } else if constexpr (Integer<T>) {
        const auto bits = static_cast<__uint128_t>(value);
        put_int(value < 0, value < 0 ? -bits : bits);
    } else if constexpr (Real<T>) {
        put_float(static_cast<double>(value));
    } else if constexpr (Text<T>) {
        put_text({value.data(), value.size()});
    } else if constexpr (OneOf<T, const char*, char*>) {
        value == nullptr ? put_none() : put_text({value, __builtin_strlen(value)});
    } else if constexpr (Nullable<T>) {
        value.has_value() ? judge_driver::write<Declared>(*value) : put_none();
    } else if constexpr (Product<T> && (!Range<T> || is_tuple<Declared>)) {
        judge_driver::write_members<Declared>(value, indices<Members<T>::count>());
    } else if constexpr ((Sequence<T> || Mapping<T>) && requires { typename T::value_type; }) {
        judge_driver::write_range<Declared>(value);
    } else {
        put_other(static_cast<const char*>(__PRETTY_FUNCTION__));
    }
}

} // namespace judge_driver
