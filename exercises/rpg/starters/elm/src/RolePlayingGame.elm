module RolePlayingGame exposing (Player, castSpell, introduce, revive)

-- The task is in README.md.
-- Replace each line that has TODO with your own code.
-- If you have solved this on Exercism, copy your file over this one.


type alias Player =
    { name : Maybe String
    , level : Int
    , health : Int
    , mana : Maybe Int
    }


introduce : Player -> String
introduce player =
    Debug.todo "TODO: introduce"


revive : Player -> Maybe Player
revive player =
    Debug.todo "TODO: revive"


castSpell : Int -> Player -> ( Player, Int )
castSpell cost player =
    Debug.todo "TODO: castSpell"
