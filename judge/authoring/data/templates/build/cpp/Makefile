program: main.o larger.o
	$(CXX) -o $@ $^

main.o larger.o: larger.h
