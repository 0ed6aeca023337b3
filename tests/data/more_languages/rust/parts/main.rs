mod adding;
fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    println!("{}", adding::total(&line)); // it's 'quoted'
}
