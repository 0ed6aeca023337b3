import Adding (total)
main :: IO ()
main = getLine >>= print . total
