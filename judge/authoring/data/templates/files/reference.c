#include <ctype.h>
#include <stdio.h>

int main(int count, char** arguments) {
    FILE* source = count == 3 ? fopen(arguments[1], "r") : NULL;
    FILE* target = source != NULL ? fopen(arguments[2], "w") : NULL;
    if (target == NULL) {
        return 1;
    }
    for (int c = fgetc(source); c != EOF; c = fgetc(source)) {
        fputc(toupper(c), target);
    }
    fclose(source);
    fclose(target);
}
