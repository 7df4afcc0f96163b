port module Main exposing (main)

-- This file reads the input and prints the results. You do not need to change it.

import Notation exposing (showMaybe, showName, showPlayer)
import Reading exposing (Action(..))
import RolePlayingGame exposing (Player, castSpell, introduce, revive)



-- kata sends each line of input to onLine, and Nothing at the end.


port onLine : (Maybe String -> msg) -> Sub msg


port print : List String -> Cmd msg


port exit : Int -> Cmd msg



-- Starting holds the first lines of the input, until there are five.
-- Playing holds the player, and the number of actions that must still come.


type Model
    = Starting (List String)
    | Playing Player Int


act : Action -> Player -> ( Player, String )
act action player =
    case action of
        Introduce ->
            ( player, showName (introduce player) )

        Revive ->
            let
                revived =
                    revive player
            in
            ( Maybe.withDefault player revived, showMaybe showPlayer revived )

        CastSpell cost ->
            let
                ( updated, damage ) =
                    castSpell cost player
            in
            ( updated, "( " ++ showPlayer updated ++ ", " ++ String.fromInt damage ++ " )" )


step : String -> Model -> Result String ( Model, List String )
step line model =
    case model of
        Starting [ name, level, health, mana ] ->
            Result.map2 (\player count -> ( Playing player count, [] ))
                (Reading.player name level health mana)
                (Reading.number line)

        Starting lines ->
            Ok ( Starting (lines ++ [ line ]), [] )

        Playing player count ->
            Reading.action line
                |> Result.map (\action -> act action player)
                |> Result.map (\( updated, text ) -> ( Playing updated (count - 1), [ text ] ))


update : Maybe String -> Model -> ( Model, Cmd msg )
update next model =
    case ( Maybe.map Reading.trim next, model ) of
        ( Just "", _ ) ->
            ( model, Cmd.none )

        ( Just line, _ ) ->
            case step line model of
                Ok ( updated, lines ) ->
                    ( updated, print lines )

                Err text ->
                    ( model, badInput text )

        ( Nothing, Playing _ count ) ->
            if count > 0 then
                ( model, badInput "EOF" )

            else
                ( model, Cmd.none )

        ( Nothing, Starting _ ) ->
            ( model, badInput "EOF" )


badInput : String -> Cmd msg
badInput text =
    always (exit 2) (Debug.log "BadInput" text)


main : Program () Model (Maybe String)
main =
    Platform.worker
        { init = \_ -> ( Starting [], Cmd.none )
        , update = update
        , subscriptions = \_ -> onLine identity
        }
