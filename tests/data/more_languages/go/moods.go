package main
import ("bytes"; "fmt")
func depth(left int) int { if left == 0 { return 0 }; return 1 + depth(left-1) }
func main() {
	var mood string; var kept [][]byte
	fmt.Scan(&mood)
	if mood == "crash" { fmt.Println(kept[len(mood)]) }
	for mood == "hoard" && len(kept) < 600 { kept = append(kept, bytes.Repeat([]byte{1}, 1<<20)) }
	if mood == "huge" { kept = append(kept, make([]byte, len(mood)<<40)) }
	if mood == "deep" { depth(200000) }
	fmt.Println(1 + len(kept))
}
