// Asks for the double of the input's number.
#include <judge/checker.hpp>

int main(int argc, char** argv) {
    judge::Interactor game(argc, argv);
    const long long number = game.input().integer("the number");
    game.send("double", ' ', number);
    const long long reply = game.output().integer("the reply");
    if (reply != 2 * number) {
        game.reject(reply, " is not twice ", number);
    }
    game.accept();
}
