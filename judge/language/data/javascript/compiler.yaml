errors:
  - {when: Unexpected end of input, say: A closing brace or bracket is missing; check that each opening one has its partner.}
  - {when: missing ) after argument list, say: "A closing bracket is missing, or a comma or an operator before it."}
  - {when: has already been declared, say: "This name is already declared; to give it a new value, leave out let or const."}
  - {when: "Unexpected token 'else'", say: "This else has no if; look for a semicolon right after the condition, or for missing braces."}
  - {when: Invalid left-hand side in assignment, say: "The left side of = has to be a variable; to compare, write ===."}
  - {when: Invalid or unexpected token, say: "A quote is not closed, or a character is not part of JavaScript."}
  - {when: Missing initializer in const, say: A const needs its value at once; use let for a variable that gets it later.}
