/* A `void main` leaves whatever is in a register as its exit status. With --wrap=main, this makes it 0.
   It is compiled under a problem's flags, so it keeps to C90 and gives no warning. */
void __real_main(int count, char** arguments, char** environment);
int __wrap_main(int count, char** arguments, char** environment);

int __wrap_main(int count, char** arguments, char** environment) {
    __real_main(count, arguments, environment);
    return 0;
}
