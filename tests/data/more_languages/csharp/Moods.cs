using System; using System.Collections.Generic;
class Moods {
    static int Depth(int left) { return left == 0 ? 0 : 1 + Depth(left - 1); }
    static void Main() {
        string mood = Console.ReadLine();
        var kept = new List<string>();
        if (mood == "crash") Console.WriteLine(kept[mood.Length]);
        while (mood == "hoard" && kept.Count < 300) kept.Add(new string('x', 1 << 20));
        if (mood == "huge") Console.WriteLine(new long[100000, 10000 * mood.Length].Length);
        if (mood == "deep") Depth(200000);
        Console.WriteLine(1 + kept.Count);
    }
}
