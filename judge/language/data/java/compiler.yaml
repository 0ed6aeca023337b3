warnings:
  - {when: division by zero, say: A number is divided by zero.}
errors:
  - {when: "';' expected", say: A semicolon is probably missing here.}
  - {when: "')' expected", say: "A closing bracket is missing, or a comma or an operator before it."}
  - {when: reached end of file while parsing, say: A closing brace is missing; check that each opening one has its partner.}
  - {when: ['class, interface', expected], say: This stands outside every class; there may be a closing brace too many above it.}
  - when: cannot find symbol
    say: This name is not known here. Check its spelling and its capitals, where it is declared, and the imports.
  - {when: missing return statement, say: This method can reach its end without returning a value.}
  - {when: might not have been initialized, say: There is a way to this line on which the variable gets no value.}
  - {when: possible lossy conversion, say: This value may not fit the type that it is given to; use a wider type or a cast.}
  - {when: int cannot be converted to boolean, say: "A truth value is needed here. One = assigns, and == compares."}
  - {when: incompatible types, say: This value is of another type than the one that is needed here.}
  - {when: from a static context, say: "A static method, such as main, has no object whose members it could use."}
  - {when: is already defined, say: "This name is already declared; to give a variable a new value, leave out the type."}
  - {when: unreachable statement, say: This statement comes after one that always leaves the block.}
  - {when: unclosed string literal, say: A quote is opened and not closed on the same line.}
  - {when: "'else' without 'if'", say: "This else has no if; look for a semicolon right after the condition, or for missing braces."}
  - {when: unreported exception, say: "This may throw an exception, which has to be caught or declared with throws."}
  - {when: cannot be applied to given types, say: The values of this call do not fit the parameters.}
