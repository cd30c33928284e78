/* Generated from client/app by `npm run build`. Do not edit. */
import{f as e,j as r,wa as a}from"../../0168c064664be6e4/bundle/learn.js";function p(n,i,...d){let t=a(n,...d);return t.classList.add("board-dialog"),t.addEventListener("keydown",o=>{o.key==="Escape"&&e(o.target,"input")&&o.preventDefault(),r(o)&&i()?.element.isConnected&&i()?.handleKey(o)}),t}export{p as a};
