/* Says in plain words what the linker would report as a fault in the C library's start-up file. */
ASSERT(DEFINED(main), "error: the program has no main function");
PROVIDE(main = 0);
