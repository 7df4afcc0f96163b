port module Main exposing (main)

-- The task is in README.md.
-- solve gets the lines of the input, and returns the lines to print.
-- Print notes with Debug.log: standard error is not checked.


solve : List String -> List String
solve lines =
    -- Replace this with your solution.
    let
        _ =
            Debug.log "read" lines
    in
    []



-- kata sends each line of input to onLine, and Nothing at the end.
-- To answer a line as soon as it comes, call print for it in update.


port onLine : (Maybe String -> msg) -> Sub msg


port print : List String -> Cmd msg


update : Maybe String -> List String -> ( List String, Cmd msg )
update next earlier =
    case next of
        Just line ->
            ( line :: earlier, Cmd.none )

        Nothing ->
            ( [], print (solve (List.reverse earlier)) )


main : Program () (List String) (Maybe String)
main =
    Platform.worker
        { init = \_ -> ( [], Cmd.none )
        , update = update
        , subscriptions = \_ -> onLine identity
        }
