module Reading exposing (Action(..), action, number, player, trim)

-- This file reads the input, even if it is untidy. You do not need to change it.

import RolePlayingGame exposing (Player)


type Action
    = Introduce
    | Revive
    | CastSpell Int


action : String -> Result String Action
action line =
    case wordsOf line of
        [ "introduce" ] ->
            Ok Introduce

        [ "revive" ] ->
            Ok Revive

        [ "castspell", cost ] ->
            Result.map CastSpell (number cost)

        [ "cast", cost ] ->
            Result.map CastSpell (number cost)

        _ ->
            Err line


player : String -> String -> String -> String -> Result String Player
player nameLine levelLine healthLine manaLine =
    Result.map4 (\n l h m -> { name = n, level = l, health = h, mana = m })
        (optional name nameLine)
        (number levelLine)
        (number healthLine)
        (optional mana manaLine)


optional : (String -> Result String a) -> String -> Result String (Maybe a)
optional read line =
    if List.member (String.toLower line) [ "nothing", "-" ] then
        Ok Nothing

    else
        Result.map Just (read line)


number : String -> Result String Int
number line =
    case List.map String.toInt (wordsOf line) of
        [ Just value ] ->
            if value >= 0 && value <= 1000000000000 then
                Ok value

            else
                Err line

        _ ->
            Err line


mana : String -> Result String Int
mana line =
    case wordsOf line of
        [ "just", value ] ->
            number value

        _ ->
            number line


name : String -> Result String String
name line =
    let
        -- A name may also be written as Just "Merlin".
        quoted =
            case ( wordsOf line, dropWhile isBlank (List.drop 4 (String.toList line)) ) of
                ( "just" :: _, '"' :: rest ) ->
                    unquote rest []

                _ ->
                    Nothing

        text =
            trimWhile isMark (Maybe.withDefault line quoted)
    in
    if text == "" || String.any isNotText text then
        Err line

    else
        Ok text


unquote : List Char -> List Char -> Maybe String
unquote chars done =
    case chars of
        [ '"' ] ->
            Just (String.fromList (List.reverse done))

        '\\' :: '"' :: rest ->
            unquote rest ('"' :: done)

        '\\' :: '\\' :: rest ->
            unquote rest ('\\' :: done)

        char :: rest ->
            if char == '"' || char == '\\' then
                Nothing

            else
                unquote rest (char :: done)

        [] ->
            Nothing


wordsOf : String -> List String
wordsOf line =
    line
        |> String.filter (not << isMark)
        |> String.map plainDigit
        |> String.toLower
        |> String.words


plainDigit : Char -> Char
plainDigit char =
    if isIn [ ( 0x0660, 0x0669 ), ( 0x06F0, 0x06F9 ), ( 0xFF10, 0xFF19 ) ] char then
        Char.fromCode (Char.toCode '0' + modBy 16 (Char.toCode char))

    else
        char


trim : String -> String
trim =
    trimWhile isBlank


isBlank : Char -> Bool
isBlank char =
    isMark char || String.trim (String.fromChar char) == ""


trimWhile : (Char -> Bool) -> String -> String
trimWhile isEdge text =
    String.toList text
        |> dropWhile isEdge
        |> List.reverse
        |> dropWhile isEdge
        |> List.reverse
        |> String.fromList


dropWhile : (Char -> Bool) -> List Char -> List Char
dropWhile isEdge chars =
    case chars of
        first :: rest ->
            if isEdge first then
                dropWhile isEdge rest

            else
                chars

        [] ->
            []


isMark : Char -> Bool
isMark =
    -- Text that is copied from a right-to-left page can hold these invisible marks.
    isIn [ ( 0x200E, 0x200F ), ( 0x061C, 0x061C ), ( 0x202A, 0x202E ), ( 0x2066, 0x2069 ), ( 0xFEFF, 0xFEFF ) ]


isNotText : Char -> Bool
isNotText =
    isIn [ ( 0x00, 0x08 ), ( 0x0A, 0x1F ), ( 0x7F, 0x9F ), ( 0xFFFD, 0xFFFD ) ]


isIn : List ( Int, Int ) -> Char -> Bool
isIn ranges char =
    List.any (\( from, to ) -> Char.toCode char >= from && Char.toCode char <= to) ranges
