program: main.o larger.o
	$(CC) -o $@ $^

main.o larger.o: larger.h
