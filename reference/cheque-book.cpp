#include <fstream>
#include <iostream>
#include <string>

int main(int, char* argv[]) {
    std::ifstream book(argv[1]);
    if (!book) {
        std::cout << "Cannot open " << argv[1] << '\n';
        return 1;
    }
    long long balance = 0;
    std::cout << "Opening balance: ";
    std::cin >> balance;

    std::ofstream report(argv[2]);
    std::string kind;
    std::string description;
    long long amount = 0;
    while (book >> kind >> amount && std::getline(book >> std::ws, description)) {
        const bool bounces = kind == "cheque" && amount > balance;
        if (!bounces) {
            balance += kind == "cheque" ? -amount : amount;
        }
        report << balance << ' ' << description << (bounces ? " (bounced)" : "") << '\n';
    }
    std::cout << "Closing balance: " << balance << '\n';
}
