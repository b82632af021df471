import type { Subject } from "../api/prep/forecasts";
import type { CampaignView } from "../api/types";

export const QUESTION = "How hard is this fight?";

/** The scene that a screen shows. Only a fight that is on at the table needs no naming. */
export const subjectOf = ({ id, scene, phase, elsewhere }: CampaignView): Subject =>
  elsewhere || phase === "exploring" ? { campaign: id, scene } : { campaign: id };

/** What the simulator is open on. It outlasts the button that opened it, as a fight moves on. */
class SimulatorDialogState {
  subject = $state.raw<Subject>();
}

export const simulatorDialog = new SimulatorDialogState();
