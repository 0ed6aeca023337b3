CFLAGS = -std=c99 -Wall -Wextra -Werror

fractions: main.o fraction.o
	$(CC) -o $@ $^

main.o fraction.o: fraction.h
