#include <algorithm>
#include <cstddef>
#include <judge/checker.hpp>
#include <numeric>
#include <string>
#include <vector>

namespace {

using Piles = std::vector<int>;

bool is_digits(const std::string& text) {
    return text.find_first_not_of("0123456789") == std::string::npos;
}

Piles parse_piles(const std::string& position, const judge::Reader& input) {
    const std::size_t count = position.size() / 2;
    if (count < 3 || count > 6 || position.size() % 2 == 0 || position[0] != '.' || !is_digits(position.substr(1))) {
        input.fail("expected 3 to 6 piles as in .030507, but found ", judge::excerpt(position));
    }
    Piles piles;
    for (std::size_t at = 1; at < position.size(); at += 2) {
        piles.push_back(std::stoi(position.substr(at, 2)));
        if (piles.back() < 3) {
            input.fail("every pile must start with 3 sticks or more");
        }
    }
    return piles;
}

int sticks_left(const Piles& piles) {
    return std::accumulate(piles.begin(), piles.end(), 0);
}

int nim_sum(const Piles& piles) {
    return std::accumulate(piles.begin(), piles.end(), 0, [](int sum, int pile) { return sum ^ pile; });
}

void student_moves(Piles& piles, judge::Reader& output) {
    const std::string move = output.word("your move");
    const bool well_formed = move.size() >= 3 && move[1] == '.' && is_digits(move[0] + move.substr(2));
    if (well_formed && move.size() == 3) {
        output.fail(move, " would mean ", (move[2] - '0') * 10, " sticks; write two digits, as in ", move[0], ".0",
                    move[2]);
    }
    if (!well_formed || move.size() != 4) {
        output.fail("expected a move such as 3.02, but found ", judge::excerpt(move));
    }
    const auto pile = static_cast<std::size_t>(move[0] - '0');
    const int taken = std::stoi(move.substr(2));
    if (pile < 1 || pile > piles.size()) {
        output.fail("there is no pile ", pile, "; the piles are numbered 1 to ", piles.size());
    }
    if (taken == 0) {
        output.fail(move, " takes nothing; a move takes at least one stick");
    }
    if (taken > piles[pile - 1]) {
        output.fail(move, " takes ", taken, " from pile ", pile, ", which holds only ", piles[pile - 1]);
    }
    piles[pile - 1] -= taken;
}

void judge_moves(Piles& piles, const judge::Interactor& game) {
    const int sum = nim_sum(piles);
    auto pile = std::ranges::find_if(piles, [sum](int size) { return (size ^ sum) < size; });
    int taken = 0;
    if (pile != piles.end()) {
        taken = *pile - (*pile ^ sum);
    } else {
        // No move wins. Small moves of varying size give the student many chances to slip.
        pile = std::ranges::max_element(piles);
        taken = 1 + (sticks_left(piles) % *pile / 3);
    }
    *pile -= taken;
    game.send(pile - piles.begin() + 1, '.', taken / 10, taken % 10);
}

} // namespace

int main(int argc, char** argv) {
    judge::Interactor game(argc, argv);
    const std::string start = game.input().word("the piles");
    const bool judge_starts = start[0] == '-';
    Piles piles = parse_piles(start.substr(judge_starts ? 1 : 0), game.input());
    if (judge_starts != (nim_sum(piles) == 0)) {
        game.fault("The student cannot win from ", start);
    }
    game.send(start);
    if (judge_starts) {
        judge_moves(piles, game);
    }
    while (sticks_left(piles) > 0) {
        student_moves(piles, game.output());
        if (sticks_left(piles) == 0) {
            game.accept();
        }
        judge_moves(piles, game);
    }
    game.reject_publicly("The judge took the last stick, so you lost");
}
