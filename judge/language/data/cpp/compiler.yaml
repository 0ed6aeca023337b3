flags: [-Wuninitialized, -Wno-maybe-uninitialized, -Wreturn-type, -Wformat, -Wparentheses, -Wmisleading-indentation,
        -Wempty-body, -Wunused-value, -Waddress, -Wsequence-point, -Wbool-compare, -Wtautological-compare,
        -Wsizeof-pointer-memaccess, -Warray-bounds]
warnings:
  - {when: ' is used uninitialized', say: A variable is used before it has been given a value., kind: uninitialised}
  - when: ['no return statement in function', '-Wreturn-type']
    say: This function has to return a value, but has no return statement.
  - when: control reaches end of non-void function
    say: "As far as the compiler can tell, this function can reach its end without returning a value."
  - {when: ["expects argument of type", " *', but argument", "has type 'int'"], say: "An address is needed here; is an & missing?"}
  - {when: expects argument of type, say: A % in the format does not fit the type of its value.}
  - {when: expects a matching, say: The format has more % than there are values.}
  - {when: too many arguments for format, say: There are more values than the format has %.}
  - {when: assignment used as truth value, say: "One = assigns, and == compares; this condition assigns."}
  - {when: comparisons like, say: "A chain such as a < b < c compares the result of a < b with c; join two comparisons with &&."}
  - {when: '[-Wbool-compare]', say: A truth value is compared with a number that it can never be.}
  - {when: self-comparison, say: A value is compared with itself.}
  - when: clause does not guard
    say: "A line below only seems to belong to this statement; look for missing braces or a stray semicolon."
  - {when: "empty body in an", say: "The semicolon ends this statement, so what follows it always runs."}
  - {when: [has no effect, '-Wunused-value'], say: A value is computed here and then thrown away.}
  - {when: statement with no effect, say: A value is computed here and then thrown away.}
  - {when: comparison with string literal, say: "== compares the addresses of these strings, not their text; use strcmp."}
  - {when: '[-Wsequence-point]', say: "A variable is changed and used in one expression, in no fixed order."}
  - {when: [' array bounds of', 'array subscript'], say: An index is past the end of an array.}
  - {when: '[-Wreturn-local-addr]', say: "A local variable is gone once its function returns, so its address is of no use."}
  - {when: '[-Wdiv-by-zero]', say: A number is divided by zero.}
  - {when: integer overflow in expression, say: This result is too large for its type.}
  - {when: multi-character character constant, say: Single quotes hold one character; text takes double quotes.}
  - {when: '[-Wsizeof-array-argument]', say: "An array parameter is a pointer, so sizeof does not give the array's size."}
errors:
  - {when: ["expected '", "';' before"], say: "A semicolon is probably missing, here or at the end of the line before."}
  - {when: "expected ';' after", say: A semicolon is missing after the closing brace.}
  - {when: ['expected ', at end of input], say: A closing brace is missing; check that each opening one has its partner.}
  - {when: a function-definition is not allowed here, say: A closing brace is probably missing above this function.}
  - {when: ['expected ', "before '}' token", declaration], say: There is probably a closing brace too many.}
  - {when: "expected ')'", say: "A closing bracket is missing, or a comma or an operator before it."}
  - {when: "'else' without a previous 'if'",
     say: "This else has no if; look for a semicolon right after the condition, or for missing braces."}
  - {when: "did you mean 'std::", say: "This name is in the standard library, so it needs std:: before it."}
  - {when: is not a member of 'std', say: "This name is misspelt, or the #include for it is missing."}
  - when: was not declared in this scope
    say: "This name is not known here. Check its spelling, that it is declared above and in this block, and the #includes."
  - {when: does not name a type, say: "This is not known as a type, or a statement stands outside every function."}
  - {when: missing terminating, say: A quote is opened and not closed on the same line.}
  - {when: "stray '", say: "This character is not part of the language; it may have been pasted from a document."}
  - {when: [extended character, not valid], say: "This character is not part of the language; it may have been pasted from a document."}
  - {when: lvalue required as left operand, say: "The left side of = has to be a variable; to compare, write ==."}
  - {when: too few arguments to function, say: This call has fewer values than the function has parameters.}
  - {when: too many arguments to function, say: This call has more values than the function has parameters.}
  - {when: no matching function for call, say: No function of this name takes this number and these types of values.}
  - {when: ["no match for 'operator>>'", ostream], say: "Output takes <<, and input takes >>."}
  - {when: ["no match for 'operator<<'", istream], say: "Input takes >>, and output takes <<."}
  - {when: ['invalid operands', 'binary', '%'], say: "% takes whole numbers only."}
  - {when: redeclaration of, say: "This name is already declared; to give it a new value, leave out the type."}
  - {when: redefinition of, say: This name is defined twice.}
  - {when: "'::main' must return 'int'", say: "Write int main, not void main."}
  - {when: No such file or directory, say: "This file is not found; check its name, and that it was handed in."}
  - {when: "undefined reference to `main'", say: The program has no main function; check its spelling.}
  - {when: undefined reference to, say: A function is called that is defined nowhere; check its spelling and its parameters.}
