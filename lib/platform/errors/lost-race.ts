/** Another transaction took what this one had counted on. `transact` runs it again. */
export class LostRace extends Error {
  override name = "LostRace";
}
