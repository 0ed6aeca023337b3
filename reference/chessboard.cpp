#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

void chessboard(int size) {
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column) {
            std::cout << ((row + column) % 2 == 0 ? '#' : '.');
        }
        std::cout << '\n';
    }
}

void turn_round(std::vector<std::string>& rows) {
    std::reverse(rows.begin(), rows.end());
    for (std::string& row : rows) {
        std::reverse(row.begin(), row.end());
    }
}
