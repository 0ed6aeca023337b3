using System.Linq;
using System.Numerics;
static class Adding {
    public static BigInteger Total(string line) { return line.Split(' ').Select(BigInteger.Parse).Aggregate(BigInteger.Add); }
}
