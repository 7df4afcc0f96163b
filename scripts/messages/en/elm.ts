// Building an Elm project.

export const elm = {
  "elm-missing-package": ({ name, folder }: { name: string; folder: string }) =>
    `Elm has not downloaded the package ${name} yet; to fetch it, run this in the folder ${folder}`,
  "elm-no-project": ({ file }: { file: string }) =>
    `${file} is in no Elm project: there is no elm.json in its folder or above it`,
  "elm-no-sources": ({ file }: { file: string }) =>
    `${file} does not describe an Elm application: it has no list of "source-directories"`,
  "elm-no-main": ({ file }: { file: string }) => `${file} has no main, so it cannot run by itself`,
  "elm-no-ports": ({ file }: { file: string }) =>
    `${file} cannot print: an Elm program reads and prints through these two ports`,
  "elm-use-starter": "make an Elm project with kata start, and copy your code into its src folder",
};
