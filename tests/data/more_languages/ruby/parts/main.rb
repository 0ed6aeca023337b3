require 'set'
require_relative 'lib/adding'
puts total(gets) if __FILE__ == $0
