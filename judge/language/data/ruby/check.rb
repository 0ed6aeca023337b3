# Checks the syntax of each file; `ruby -c` looks only at the first.
ARGV.each do |path|
  RubyVM::InstructionSequence.compile_file(path)
rescue SyntaxError => e
  abort e.message
end
