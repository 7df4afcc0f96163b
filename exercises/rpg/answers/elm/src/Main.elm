port module Main exposing (main)

-- Reads the input and prints the results. The rules are in RolePlayingGame.elm.

import Notation exposing (showMaybe, showName, showPlayer)
import RolePlayingGame exposing (Player, castSpell, introduce, revive)



-- kata sends each line of input to onLine, and Nothing at the end.


port onLine : (Maybe String -> msg) -> Sub msg


port print : List String -> Cmd msg



-- Starting holds the first lines of the input, until there are five.


type Model
    = Starting (List String)
    | Playing Player


act : String -> Player -> ( Player, String )
act line player =
    case String.words line of
        [ "castSpell", cost ] ->
            let
                ( updated, damage ) =
                    castSpell (toInt cost) player
            in
            ( updated, "( " ++ showPlayer updated ++ ", " ++ String.fromInt damage ++ " )" )

        [ "revive" ] ->
            let
                revived =
                    revive player
            in
            ( Maybe.withDefault player revived, showMaybe showPlayer revived )

        _ ->
            ( player, showName (introduce player) )


toInt : String -> Int
toInt text =
    Maybe.withDefault 0 (String.toInt text)


toName : String -> Maybe String
toName text =
    if text == "Nothing" then
        Nothing

    else
        Just text


update : Maybe String -> Model -> ( Model, Cmd msg )
update next model =
    case ( next, model ) of
        ( Nothing, _ ) ->
            ( model, Cmd.none )

        -- The fifth line is the number of actions, which we do not need.
        ( Just _, Starting [ name, level, health, mana ] ) ->
            ( Playing
                { name = toName name
                , level = toInt level
                , health = toInt health
                , mana = String.toInt mana
                }
            , Cmd.none
            )

        ( Just line, Starting lines ) ->
            ( Starting (lines ++ [ line ]), Cmd.none )

        ( Just line, Playing player ) ->
            let
                ( updated, text ) =
                    act line player
            in
            ( Playing updated, print [ text ] )


main : Program () Model (Maybe String)
main =
    Platform.worker
        { init = \_ -> ( Starting [], Cmd.none )
        , update = update
        , subscriptions = \_ -> onLine identity
        }
