import { answer, http } from "../client";
import type { components } from "../schema";

type Shapes = components["schemas"];

export type Post = Shapes["Post"];
export type InlineRoll = Shapes["InlineRoll"];

export const editPost = (id: string, post: string, body: Shapes["PostEdit"], signal: AbortSignal) =>
  answer(
    http.PATCH("/api/campaigns/{id}/chat/{post}", { params: { path: { id, post } }, body, signal }),
  );
