pub fn total<'a>(line: &'a str) -> i64 { line.split_whitespace().map(|word| word.parse::<i64>().unwrap()).sum() }
