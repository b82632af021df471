import type { Subject } from "../api/forecasts";

export const QUESTION = "How hard is this fight?";

/** What the simulator is open on. It outlasts the button that opened it, as a fight moves on. */
class SimulatorDialogState {
  subject = $state.raw<Subject>();
}

export const simulatorDialog = new SimulatorDialogState();
