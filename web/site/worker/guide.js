import createModule from "wasm/guide.cjs";
import { serve } from "./serve.js";

serve(createModule);
