like: cpp
warnings:
  - {when: implicit declaration of function, say: "This function is not declared above; an #include may be missing."}
  - {when: comparison between pointer and integer, say: "A pointer is compared with a number; one character takes single quotes."}
  - {when: makes integer from pointer, say: "A pointer is used where a number is needed; one character takes single quotes."}
  - {when: makes pointer from integer, say: A number is used where a pointer is needed.}
errors:
  - when: undeclared
    say: "This name is not known here. Check its spelling, that it is declared above and in this block, and the #includes."
  - {when: "unknown type name 'bool'", say: "bool needs #include <stdbool.h>."}
  - {when: unknown type name, say: "This is not known as a type; check its spelling, and the #includes."}
  - {when: conflicting types for, say: "This differs from an earlier declaration, or the function is called above its definition."}
  - {when: "expected identifier or '(' before", say: "This stands outside every function; there may be a closing brace too many above it."}
  - {when: assignment to expression with array type, say: An array cannot be assigned as a whole; a string is copied with strcpy.}
  - {when: subscripted value is neither array, say: "This variable is no array, so it takes no index."}
