# Runs a student's program, and reports a crash with only their own frames.
# Arguments: the program's folder, its main file, and its own.
begin
  judge_root = "#{File.realpath(ARGV.shift)}/"
  $PROGRAM_NAME = judge_root + ARGV.shift
  load $PROGRAM_NAME
rescue SystemExit
  raise
rescue Exception => e
  frames = (e.backtrace || []).lazy.select { |frame| frame.start_with?(judge_root) }.first(20)
  STDERR.puts "#{e.class}: #{e.message[0, 1000].gsub(judge_root, '')}"
  frames.each { |frame| STDERR.puts "\tfrom #{frame.delete_prefix(judge_root)}" }
  exit Integer(ENV.fetch('JUDGE_CRASH_CODE', 1))
end
