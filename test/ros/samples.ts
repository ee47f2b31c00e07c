/** Message files with every form of line. */

export const PACKAGE = {
  "builtin_interfaces/msg/Time.msg": "int32 sec\nuint32 nanosec\n",
  "unique_identifier_msgs/msg/UUID.msg": "uint8[16] uuid\n",
  "service_msgs/msg/ServiceEventInfo.msg": "uint8 event_type\nbuiltin_interfaces/Time stamp\nchar[16] client_gid\n",
  "arm_msgs/msg/Joint.msg": `# One joint of the arm.
# Größe

uint8 FREE=0
uint8 LOCKED = 1  # It cannot move.
string MAKER="Acme # 1"
float64 LIMIT=-1.5e3
bool YES=true

string<=16 name "elbow"
float64 angle 0.5  # [rad]
uint8 state 1
`,
  "arm_msgs/msg/Grip.msg": `builtin_interfaces/Time stamp
# From the base outwards.
Joint[] joints
Joint[2] fingers
arm_msgs/Joint[<=3] spare
float32[3] force [1.0, -2, 3e-2]
int64[] steps [-9223372036854775808, 0]
string[<=2] notes ['a, b', "it's"]
string<=4[2] codes ["x", "y"]
wstring label "héllo"
wstring<=8 tag
bool[2] open [true, False]
byte raw 255
char letter 65
uint64 count 18446744073709551615
int8 small -128
`,
  "arm_msgs/srv/Reach.srv": "int16 FAR=3\nGrip grip\n---\n# The answer.\nbool done true\nstring why\n",
  "arm_msgs/action/Wave.action": "uint16 times 2\n---\n---\nfloat32 part  # So far.\nJoint wrist\n",
};
