import { answer, http } from "./client";
import { asBody } from "./pictures.svelte";
import { followed } from "./progress.svelte";

export function exportCampaign(id: string, name: string) {
  const request = { params: { path: { id } }, ...followed(`Exporting ${name}`) };
  return answer(http.GET("/api/campaigns/{id}/archive", { ...request, parseAs: "blob" }));
}

export const importCampaign = (file: File) =>
  answer(http.POST("/api/archives", asBody(file, "Importing")));
