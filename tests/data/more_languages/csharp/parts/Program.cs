using System;
namespace Homework {
    class Program {
        static void Main() { Console.WriteLine($"{Adding.Total(Console.ReadLine()):D}"); }
    }
}
