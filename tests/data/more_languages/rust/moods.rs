fn depth(left: u64) -> u64 { if left == 0 { 0 } else { (depth(left - 1) * 3 + left) % 1_000_003 } }
fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let mood = line.trim();
    let mut kept: Vec<Vec<u8>> = Vec::new();
    if mood == "crash" { println!("{}", kept[mood.len()].len()); }
    while mood == "hoard" && kept.len() < 600 { kept.push(vec![1; 1 << 20]); }
    if mood == "huge" { kept.push(vec![1; mood.len() << 40]); }
    if mood == "deep" && depth(mood.len() as u64 * 50_000) == 1 << 40 { return; }
    println!("{}", 1 + kept.iter().map(|block| block[mood.len()] as usize).sum::<usize>());
}
