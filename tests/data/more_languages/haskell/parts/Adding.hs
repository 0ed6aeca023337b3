module Adding (total) where
import qualified Data.Map as Map
total :: String -> Integer
total line' = sum (Map.fromList (zip ['a' ..] (map read (words line'))))
