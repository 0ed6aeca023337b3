// What the templates compiled with a submission need from the driver, which is compiled once. Standard headers are
// left out here and in those templates: they would cost time and hide a student's missing #include.
#pragma once

namespace judge_driver {

using Size = decltype(sizeof(0));

struct Bytes {
    const char* data;
    Size size;
};

// Thrown when an argument does not fit the student's parameter.
struct Misfit {
    const char* reason;
};

// The arguments of the current call, in order.
bool take_none();
bool take_bool();
long long take_int();
double take_float();
Bytes take_text(); // ends in a zero byte, and lasts until the call has returned
Size take_count();

// Its result.
void put_none();
void put_bool(bool value);
void put_int(bool negative, __uint128_t magnitude);
void put_float(double value);
void put_text(Bytes text);
void put_count(char tag, Size count);
void put_other(const char* pretty_function); // of a template whose last parameter, T, is the result's type

// In a session the arguments are taken in any order, and may be objects and variables.
void open_argument(Size position); // a method's object is not counted
void* take_receiver();
void* take_object();
void put_object(int of_class, const void* object);
void keep(const void* memory); // so that no leak check counts it as lost
void destroy_at_end(const void* object, Size size, void (*destroy)(const void*));
void spare_objects(); // the student's code got a pointer to one, and may delete it itself

// Writes the value that a variable lives in. It also tells the types of such values apart.
using Show = void (*)(const void* held);
void* find_variable(Show show); // null unless the open argument is a variable that lives in such a value
void hold_variable(void* held, Show show);

// What one source file has under one of a function's names.
void offer(int function, void (*invoke)());
void refuse(int function, const char* reason);
void refuse_count(int function, Size parameters);
void refuse_types(int function, Size parameter); // counted from 1; 0 if it is not known which

} // namespace judge_driver
