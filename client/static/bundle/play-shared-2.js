/* Generated from client/app by `npm run build`. Do not edit. */
import{N as a,f as e,j as r}from"../../9138c0e4bd08cdf6/bundle/play.js";function p(n,i,...d){let t=a(n,...d);return t.classList.add("board-dialog"),t.addEventListener("keydown",o=>{o.key==="Escape"&&e(o.target,"input")&&o.preventDefault(),r(o)&&i()?.element.isConnected&&i()?.handleKey(o)}),t}export{p as a};
