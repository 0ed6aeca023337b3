#include <cctype>
#include <fstream>

int main(int count, char** arguments) {
    std::ifstream source(count == 3 ? arguments[1] : "");
    if (!source) {
        return 1;
    }
    std::ofstream target(arguments[2]);
    for (int c = source.get(); source; c = source.get()) {
        target.put(static_cast<char>(std::toupper(c)));
    }
}
