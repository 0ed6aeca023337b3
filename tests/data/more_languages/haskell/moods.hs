import Data.Array.Unboxed
depth :: Int -> Integer
depth left = if left == 0 then 0 else 1 + depth (left - 1)
main :: IO ()
main = getLine >>= print . answer
answer :: String -> Int
answer "crash" = error "index too large"
answer mood@"hoard" = let kept = [1 .. 4000000 * length mood] in last (reverse kept) + length kept
answer mood@"huge" = (listArray (0, 2 ^ 37 * length mood) [1 ..] :: UArray Int Int) ! 5
answer mood = fromInteger (signum (depth (50000 * length mood)))
